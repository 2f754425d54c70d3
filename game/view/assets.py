"""Loads the game's shaders and textures."""

from pathlib import Path

from panda3d.core import Filename, SamplerState, Shader, Texture, TexturePool


def panda_path(path: Path) -> Filename:
    """Panda3D needs its own path syntax, on every platform."""
    return Filename.from_os_specific(str(path))


class Assets:
    def __init__(self, root: Path, user_models: Path | None = None) -> None:
        self.root = root
        self.user_models = user_models
        self._shaders: dict[tuple[str, str], Shader] = {}
        self._loaded: set[tuple[str, str | None]] = set()

    def shader(self, vertex: str, fragment: str) -> Shader:
        """The program made of `shaders/VERTEX.vert` and `shaders/FRAGMENT.frag`."""
        if (vertex, fragment) not in self._shaders:
            folder = self.root / "shaders"
            self._shaders[vertex, fragment] = Shader.load(
                Shader.SL_GLSL, panda_path(folder / f"{vertex}.vert"), panda_path(folder / f"{fragment}.frag")
            )
        return self._shaders[vertex, fragment]

    def has_loaded(self, name: str, alpha: str | None) -> bool:
        """Whether `texture` would return at once."""
        return (name, alpha) in self._loaded

    def texture(self, name: str, alpha: str | None = None) -> Texture:
        """`assets/textures/NAME`, filtered, with the picture `alpha` as its opacity."""
        folder, load = self.root / "assets" / "textures", TexturePool.load_texture
        path = panda_path(folder / name)
        # Not on a thread: on Linux, Panda3D's allocator then races with the system's, and the game crashes.
        texture = load(path, panda_path(folder / alpha)) if alpha else load(path)
        if texture is None:
            raise FileNotFoundError(path)
        self._loaded.add((name, alpha))
        texture.minfilter = texture.magfilter = SamplerState.FT_linear
        return texture
