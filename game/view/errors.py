"""Graphics errors. Importing this does not load the engine."""


class NoOpenGLError(Exception):
    def __str__(self) -> str:
        return "no window with OpenGL 3.2 could be opened: check the display and the graphics driver."


class ShaderError(Exception):
    """The graphics driver refused one of the game's shaders."""
