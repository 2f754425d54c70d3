"""Loads the game's shaders and textures."""

from pathlib import Path

from panda3d.core import Filename, SamplerState, Shader, Texture, TexturePool


def panda_path(path: Path) -> Filename:
    """Panda3D needs its own path syntax, on every platform."""
    return Filename.from_os_specific(str(path))


class Assets:
    """The game's data folder, and the folder of the player's own models."""

    def __init__(self, root: Path, user_models: Path | None = None) -> None:
        self.root = root
        self.user_models = user_models
        self._shaders: dict[tuple[str, str], Shader] = {}

    def shader(self, vertex: str, fragment: str) -> Shader:
        """The program made of `shaders/VERTEX.vert` and `shaders/FRAGMENT.frag`."""
        if (vertex, fragment) not in self._shaders:
            folder = self.root / "shaders"
            self._shaders[vertex, fragment] = Shader.load(
                Shader.SL_GLSL, panda_path(folder / f"{vertex}.vert"), panda_path(folder / f"{fragment}.frag")
            )
        return self._shaders[vertex, fragment]

    def texture(self, name: str, *, srgb: bool = True) -> Texture:
        """`assets/textures/NAME`. Colour for the 3D scene is sRGB; masks, noise and the interface are not."""
        path = self.root / "assets" / "textures" / name
        texture = TexturePool.load_texture(panda_path(path))
        if texture is None:
            raise FileNotFoundError(path)
        if srgb:
            texture.set_format(Texture.F_srgb_alpha if texture.get_num_components() == 4 else Texture.F_srgb)
        texture.set_minfilter(SamplerState.FT_linear)
        texture.set_magfilter(SamplerState.FT_linear)
        return texture
