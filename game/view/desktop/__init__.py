"""What the window needs from the operating system, and Panda3D does not offer."""

import sys

from panda3d.core import GraphicsPipe

from game.view.desktop.base import Desktop
from game.view.desktop.macos import MacDesktop
from game.view.desktop.windows import WindowsDesktop
from game.view.desktop.x11 import X11Desktop


def open_desktop(pipe: GraphicsPipe) -> Desktop:
    return {"win32": WindowsDesktop, "darwin": MacDesktop}.get(sys.platform, X11Desktop)(pipe)
