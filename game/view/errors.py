"""Graphics errors. Importing this does not load the engine."""


class NoOpenGLError(Exception):
    def __str__(self) -> str:
        return "no window with OpenGL 3.2 could be opened: check the display and the graphics driver."


class ShaderError(NoOpenGLError):
    """Its argument names the shaders."""

    def __str__(self) -> str:
        return (
            f"the graphics driver refused these shaders: {self.args[0]}. "
            "The game needs all of OpenGL 3.2: update the driver."
        )
