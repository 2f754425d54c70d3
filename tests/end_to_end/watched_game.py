"""The real command, with a virtual pad. Each frame it reports on itself in `report.json` in the user folder,
and taps the pad's button that a file called `tap` there names.
"""

import itertools
import json
import sys

from game.app.application import App
from game.cli import main
from game.files.paths import user_folder
from tests.support.pads import VirtualPad


def run():
    folder, frames, original = user_folder(), itertools.count(), App.frame
    folder.mkdir(exist_ok=True)
    tap, draft = folder / "tap", folder / "report.draft"
    pad, drawn = VirtualPad(), []

    def frame(app, dt):
        if not drawn:
            drawn.append(0)
            app.window.base.task_mgr.add(count_rendering, "count", sort=51)
        if tap.exists() and (button := tap.read_text()):
            tap.unlink()
            pad.tap(button)
        original(app, dt)
        if app.ui.screens.open:
            top = app.ui.screens.top
            report = {"frame": next(frames), "drawn": drawn[0], "at": type(top).__name__, "row": top.focus}
            draft.write_text(json.dumps(report))
            draft.replace(folder / "report.json")

    def count_rendering(task):
        drawn[0] += 1
        return task.cont

    App.frame = frame
    return main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(run())
