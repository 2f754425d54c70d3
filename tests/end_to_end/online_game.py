"""The real command at 30 frames a second. Each frame it writes `report.json` in the user folder."""

import json
import socket
import sys

from game import config
from game.app import application
from game.cli import main
from game.files.paths import user_folder

LIBRARIES = {"monocypher", "aioice", "websockets", "ifaddr", "asyncio"}


def failures(app):
    return [screen.session.failure for screen in app.ui.screens.open if hasattr(screen, "session")]


def run():
    original, sockets = application.App.frame, []

    def note_socket(event, arguments):
        if event == "socket.__new__" and arguments[1] != socket.AF_UNIX:
            sockets.append(arguments[1])

    def frame(app, dt):
        original(app, dt)
        for top in app.ui.screens.open[-1:]:
            report = {
                "at": type(top).__name__,
                "age": top.age,
                "code": top.host.code if hasattr(top, "host") and top.host.stage == "waiting" else None,
                "text": getattr(top, "text", None),
                "failure": next((each.reason for each in failures(app) if each), None),
                "online": sorted(LIBRARIES & sys.modules.keys()) + sockets,
            }
            (draft := user_folder() / "report.draft").write_text(json.dumps(report))
            draft.replace(user_folder() / "report.json")

    sys.addaudithook(note_socket)
    application.App.frame, config._table("pacing")["max_fps"] = frame, 30
    return main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(run())
