"""The parts of the window's behaviour that need no window manager."""

import ctypes
import os
import sys
from types import SimpleNamespace

import pytest
from panda3d.core import ClockObject, WindowProperties

from game.app import application
from game.cli import main
from game.view.desktop import wake_lock
from game.view.desktop.placement import Area, centred, fitting_size
from game.view.desktop.windows import WindowsDesktop
from game.view.ui.brush import Brush
from tests.support.player import launched
from tests.support.studio import ROOT
from tests.support.tour import tour


@pytest.mark.parametrize(
    ("monitor", "zoom", "remembered", "size"),
    [
        ((1920, 1080), 1, None, (1280, 720)),
        ((3840, 2160), 2, None, (2560, 1440)),
        ((1920, 1080), 1.5, None, (1749, 984)),
        ((1024, 600), 1, None, (953, 536)),
        ((1080, 1920), 1, None, (1064, 598)),
        ((1920, 1080), 1, (1500, 600), (1500, 600)),
        ((1920, 1080), 1, (3000, 2032), (1500, 1016)),
        ((1920, 1080), 1, (1, 1), (480, 270)),
    ],
)
def test_a_new_window_fits_its_monitor(monitor, zoom, remembered, size):
    assert fitting_size(Area(0, 0, *monitor), zoom, remembered) == size


def test_a_window_is_centred_on_its_own_monitor_and_keeps_its_title_bar_in_view():
    left_of_the_primary = Area(-1920, 40, 1920, 1040)
    assert centred((1280, 720), left_of_the_primary) == (-1600, 200, 1280, 720)
    assert centred((4000, 3000), left_of_the_primary) == (-1920, 40, 4000, 3000)


def test_every_screen_can_be_drawn_in_a_window_of_one_pixel():
    with launched((1, 1), first_time=True) as player:
        sizes = {player.picture().get_size()[0] for _ in tour(player)}
    assert sizes == {1}


def test_text_is_cut_to_any_room():
    with launched((320, 180)) as player:
        brush = Brush(player.ui.canvas.font, 0.4)
        for room in (1000, 40, 1, 0, -5):
            brush.text("Ground-to-air torpedoes", 0, 0, 12, room=room)
    whole, some, *none = (label.text for label in brush.labels)
    assert (whole, some[:3], some[-1], none) == ("Ground-to-air torpedoes", "Gro", "…", ["…"] * 3)


def test_the_frame_cap_sleeps_for_the_rest_of_each_frame(monkeypatch):
    slept, now, costs = [], [0.0], [0.001, 0.5, 0.003]
    with launched((320, 180)) as player:

        def sleep(seconds):
            slept.append(seconds)
            if not costs:
                player.ui.screens.close_all()

        def frame(dt):
            now[0] += costs.pop(0)

        clock = SimpleNamespace(perf_counter=lambda: now[0], process_time=lambda: now[0], sleep=sleep)
        monkeypatch.setattr(application, "time", clock)
        monkeypatch.setattr(player.app, "frame", frame)
        monkeypatch.setattr(application.gc, "freeze", lambda: None)
        player.app.run()
        assert player.app.window.base.clock.get_mode() == ClockObject.M_normal
    assert slept == pytest.approx([1 / 300 - 0.001, 0, 1 / 300 - 0.003])


@pytest.mark.parametrize("vsync", [True, False])
def test_vsync_off_reaches_the_linux_drivers(vsync, user_folder, monkeypatch):
    variables = "vblank_mode", "__GL_SYNC_TO_VBLANK"
    monkeypatch.setattr(
        os, "environ", {key: value for key, value in os.environ.items() if key not in variables}
    )
    user_folder.mkdir()
    (user_folder / "settings.toml").write_text(f"display.vsync = {str(vsync).lower()}", encoding="utf-8")
    with launched((320, 180)):
        assert [os.environ.get(variable) for variable in variables] == [None if vsync else "0"] * 2


def test_the_wake_lock_is_released_a_while_after_its_last_renewal(monkeypatch):
    steps = []

    class Mode:
        def __enter__(self):
            steps.append("taken")

        def __exit__(self, *_):
            steps.append("released")

    keep = SimpleNamespace(presenting=lambda on_fail: Mode())
    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=keep))
    lock = wake_lock.WakeLock(SimpleNamespace(reset_idle_timer=lambda: None))
    monkeypatch.setattr(wake_lock, "LINGER_SECONDS", 0.01)
    monkeypatch.setattr(wake_lock, "RENEW_SECONDS", 0)
    for _ in range(2):
        lock.renew()
        lock._holder.join(60)
    assert steps == ["taken", "released"] * 2


def test_on_windows_fullscreen_covers_the_window_s_own_monitor_with_no_border(monkeypatch):
    """User32 is a stand-in here, with a second monitor to the left of the primary."""
    monitors = {1: ((0, 0, 1920, 1080), (0, 0, 1920, 1040)), 2: ((-2560, -200, 0, 1240),) * 2}

    def monitor_info(monitor, reference):
        assert reference._obj.size == 40
        reference._obj.monitor[:], reference._obj.work[:] = monitors[monitor.value]

    user32 = SimpleNamespace(
        MonitorFromWindow=lambda window, _: 2 if window else 1, GetMonitorInfoW=monitor_info
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda name: user32)
    pipe = SimpleNamespace(get_display_width=int, get_display_height=int, get_display_zoom=float)
    asked, desktop = [], WindowsDesktop(pipe)
    window = SimpleNamespace(
        get_window_handle=lambda: SimpleNamespace(get_int_handle=lambda: 7),
        get_properties=lambda: WindowProperties(origin=(-2000, 50), size=(1280, 720)),
        request_properties=asked.append,
    )
    assert desktop.work_area() == (0, 0, 1920, 1040)
    for _ in range(2):
        desktop.toggle_fullscreen(window)
    assert asked == [
        WindowProperties(origin=(-2560, -200), size=(2560, 1440), undecorated=True),
        WindowProperties(origin=(-2000, 50), size=(1280, 720), undecorated=False),
    ]


@pytest.mark.parametrize("name", ["full.png", "full.jpg"])
def test_a_screenshot_on_a_full_disk_is_reported(name, tmp_path, capsys):
    (tmp_path / name).symlink_to("/dev/full")
    scenario = ROOT / "docs" / "scenarios" / "triple.toml"
    assert main(["sim", str(scenario), "--screenshot", str(tmp_path / name), "--size", "320x180"]) == 2
    assert "--screenshot" in capsys.readouterr().err
