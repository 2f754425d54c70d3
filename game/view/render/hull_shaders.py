"""The hulls' shaders, and a check of every shader. It uses simplepbr's internals, so pin that version."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import simplepbr
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsOutput, NodePath, SamplerState, Shader

from game.view.assets import Assets, panda_path

LIGHTS = 2


class HullShaders(NamedTuple):
    """The same shading in three forms, from the cheapest up.

    In a fight a hull has about a triangle for each pixel, and software GL shades sixteen pixels for each
    triangle, so shading by vertex looks the same there and costs far less.
    """

    by_vertex: Shader
    by_pixel: Shader
    textured: Shader


class _Materials(simplepbr.Pipeline):  # type: ignore[misc]
    def _setup_tonemapping(self) -> None:
        """Skipped: its buffer is too slow for the low preset, and its curve would desaturate the stages."""

    def _update(self, task: Any) -> Any:
        """There are no shadows to prepare, and the camera never moves."""
        return task.done


def make_hull_shaders(base: ShowBase, assets: Assets, root: NodePath, camera: NodePath) -> HullShaders:
    """Give `root` what simplepbr needs, and make its shaders, each followed by `shaders/hull.frag`."""
    surroundings = simplepbr.EnvMap.from_file_path(
        panda_path(assets.root / "assets" / "textures" / "dusk.env")
    )
    # Trilinear filtering of the cube map would be the slowest part of a hull on software GL.
    surroundings.filtered_env_map.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    materials = _Materials(
        render_node=root,
        window=base.win,
        camera_node=base.cam,  # Only its filter manager, which is never used, looks at this.
        taskmgr=base.task_mgr,
        max_lights=LIGHTS,
        enable_shadows=False,
        use_330=True,
        use_hardware_skinning=False,
        env_map=surroundings,
    )
    materials._filtermgr.ignore_all()

    stock = root.get_shader()
    fragment = stock.get_text(Shader.ST_fragment).replace("void main()", "void simplepbr()")
    # With no normal maps the tangents only cost time, and a model without UVs has none.
    fragment = fragment.replace("_tbn * normalmap", "_tbn[2]")
    for name in ("display.glsl", "hull.frag"):
        fragment += (assets.root / "shaders" / name).read_text(encoding="utf-8")

    vertex = stock.get_text(Shader.ST_vertex)
    plain = re.sub(r"texture2D\(p3d_Texture\w+, v_texcoord\)", "vec4(1.0)", fragment)
    coloured = (assets.root / "shaders" / "coloured.frag").read_text(encoding="utf-8")
    root.set_shader_inputs(
        camera_world_position=camera.get_pos(root), rim=(0, 0, 0), wash=(0, 0, 0, 1), flash=(0, 0, 0, 0)
    )
    return HullShaders(
        _program("by vertex", _as_vertex_shader(vertex, plain), coloured),
        _program("by pixel", vertex, plain),
        _program(
            "textured", vertex, fragment.replace("void simplepbr()", "#define TEXTURED\nvoid simplepbr()")
        ),
    )


def failing_shaders(window: GraphicsOutput, also: Iterable[Shader]) -> list[str]:
    """The names of the shaders that the driver refuses, among `also` and all that any camera can see."""
    shaders = list(also)
    for output in window.get_engine().get_windows():
        for region in output.get_display_regions():
            if not region.get_camera().is_empty():
                scene = region.get_camera().get_top()
                shaders += (node.get_shader() for node in (scene, *scene.find_all_matches("**;+s")))
    by_name = {_name(shader): shader for shader in shaders if shader is not None}
    return sorted(name for name, shader in by_name.items() if _fails(shader, window))


def _fails(shader: Shader, window: GraphicsOutput) -> bool:
    gsg = window.get_gsg()
    if not shader.is_prepared(gsg.get_prepared_objects()):
        # A node's shader is read-only, so compile a copy.
        shader = Shader(shader)
        shader.prepare_now(gsg.get_prepared_objects(), gsg)
    return shader.get_error_flag()


def _name(shader: Shader) -> str:
    return " + ".join(
        shader.get_filename(part).get_basename() for part in (Shader.ST_vertex, Shader.ST_fragment)
    )


def _as_vertex_shader(vertex: str, fragment: str) -> str:
    """A vertex shader that also runs `fragment`, and outputs only its colour."""
    vertex = re.sub(r"^out ", "", vertex, flags=re.MULTILINE).replace("void main()", "void place()")
    fragment = re.sub(r"^(in |#version ).*$", "", fragment, flags=re.MULTILINE)
    return vertex + fragment.replace("void main() {", "void main() { place();")


def _program(name: str, vertex: str, fragment: str) -> Shader:
    # simplepbr asks for GLSL 3.30, but uses nothing newer than OpenGL 3.2's 1.50.
    vertex, fragment = (text.replace("#version 330", "#version 150") for text in (vertex, fragment))
    shader = Shader.make(Shader.SL_GLSL, vertex, fragment)
    shader.set_filename(Shader.ST_vertex, "simplepbr")
    shader.set_filename(Shader.ST_fragment, f"hull.frag ({name})")
    return shader
