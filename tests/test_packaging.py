"""The parts of the builds that can be tried without building. tools/check_build.py tries the builds."""

import hashlib
import os
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from game import cli, frozen
from game.config import data_folder
from tools.build import mach_o, notices, pictures, trials
from tools.build.targets import ROOT, TARGETS, BuildError, data_files


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_a_build_looks_for_its_data_where_the_archive_has_it(target, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / target.executable))
    assert data_folder() == tmp_path.resolve() / target.data


def test_every_kind_of_data_is_shipped():
    kinds = {path.suffix for path in data_files()}
    assert kinds >= {".toml", ".glb", ".frag", ".vert", ".png", ".jpg", ".ogg", ".ttf", ".mo", ".ico"}


def test_a_copy_that_lacks_a_file_is_caught(tmp_path):
    trials.check_data(ROOT)
    with pytest.raises(BuildError, match="assets"):
        trials.check_data(tmp_path)


def test_the_windows_icon_holds_the_same_pictures():
    folder = ROOT / "assets" / "icon"
    with Image.open(folder / "navicelle.ico") as icon:
        for size in (16, 32, 48, 256):
            with Image.open(folder / f"icon-{size}.png") as picture:
                assert icon.ico.getimage((size, size)).tobytes() == picture.tobytes()


@pytest.mark.parametrize("colour", ["black", "hotpink", "orange"])
def test_a_flat_picture_is_no_fight(colour):
    assert not pictures.shows_a_fight(Image.new("RGB", (640, 360), colour))


class TestStarting:
    @pytest.fixture
    def restarts(self, monkeypatch):
        """The environments that a Linux build would start again in."""
        seen = []
        monkeypatch.setattr(sys, "platform", "linux")
        monkeypatch.setattr(frozen, "_fix_import_path", lambda: None)
        monkeypatch.setattr(cli, "main", lambda: 0)
        monkeypatch.setattr(os, "environ", {})
        monkeypatch.setattr(os, "execve", lambda path, words, environment: seen.append(environment))
        return seen

    def test_a_missing_locale_is_replaced_once_and_its_language_kept(self, restarts, monkeypatch):
        monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
        os.environ["LANG"] = "it_IT.UTF-8"
        frozen.main()
        assert [(new["LC_ALL"], new["LANGUAGE"]) for new in restarts] == [("C.UTF-8", "it")]
        os.environ.update(restarts[0])
        frozen.main()
        assert len(restarts) == 1

    def test_a_good_locale_is_left_alone(self, restarts, monkeypatch):
        monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "utf-8")
        assert frozen.main() == 0
        assert not restarts
        assert os.environ["PYSDL2_DLL_PATH"] == str(ROOT / "sdl")

    @pytest.mark.parametrize(("status", "expected"), [(0, []), (1, ["no OpenGL\n"])])
    def test_with_no_console_only_a_failure_is_shown(self, restarts, monkeypatch, status, expected):
        shown = []
        monkeypatch.setattr(frozen, "_show_error", shown.append)
        monkeypatch.setattr(cli, "main", lambda: print("no OpenGL", file=sys.stderr) or status)
        monkeypatch.setattr(sys, "stdout", None)
        monkeypatch.setattr(sys, "stderr", None)
        assert frozen.main() == status
        assert shown == expected


class TestLicences:
    def wheel(self, folder, files):
        path = folder / "comet-2.0-py3-none-any.whl"
        with zipfile.ZipFile(path, "w") as wheel:
            for name, text in {"METADATA": "Name: comet\nVersion: 2.0\n", **files}.items():
                wheel.writestr(f"comet-2.0.dist-info/{name}", text)
        return path

    def test_they_follow_what_is_in_the_build(self, tmp_path):
        wheel = self.wheel(tmp_path, {"licenses/LICENSE": "Comet's terms"})
        (tmp_path / "libp3openal_audio.so").touch()
        text = notices.third_party_licences(tmp_path, [wheel])
        for words in ("comet 2.0", "Comet's terms", "PYTHON SOFTWARE FOUNDATION", "OPEN FONT", "GNU LIBRARY"):
            assert words in text
        assert "Simple DirectMedia Layer" not in text
        (tmp_path / "SDL2.dll").touch()
        assert "Simple DirectMedia Layer" in notices.third_party_licences(tmp_path, [wheel])

    @pytest.mark.parametrize("name", ["libssl.so.3", "fmodex64.dll", "libp3ffmpeg.dylib"])
    def test_an_unknown_library_stops_the_build(self, tmp_path, name):
        (tmp_path / name).touch()
        with pytest.raises(BuildError, match=name):
            notices.third_party_licences(tmp_path, [])

    def test_a_wheel_without_one_stops_the_build(self, tmp_path):
        with pytest.raises(BuildError, match="comet"):
            notices.third_party_licences(tmp_path, [self.wheel(tmp_path, {})])


class TestMacBinaries:
    def thin(self, processor):
        """A page and a half of code, signed."""
        code = (mach_o.THIN + struct.pack("<7I4I", processor, 0, 2, 1, 16, 0, 0, 0x1D, 16, 6000, 0)).ljust(
            6000
        )
        hashes = hashlib.sha256(code[:4096]).digest() + hashlib.sha256(code[4096:]).digest()
        directory = struct.pack(">9I4B", 0xFADE0C02, 104, 0, 0, 40, 0, 0, 2, 6000, 32, 2, 0, 12) + hashes
        return code + struct.pack(">5I", 0xFADE0CC0, 124, 1, 0, 20) + directory

    def test_joined_code_starts_on_whole_pages(self):
        parts = {processor: self.thin(processor) for processor in (mach_o.INTEL, mach_o.APPLE_SILICON)}
        fat = mach_o.join(list(parts.values()))
        assert mach_o.slices(fat) == {mach_o.INTEL: 16384, mach_o.APPLE_SILICON: 32768}
        assert all(
            fat[start:].startswith(parts[processor]) for processor, start in mach_o.slices(fat).items()
        )
        assert mach_o.is_signed(fat)

    def test_a_change_breaks_the_signature_until_it_is_signed_again(self):
        changed = bytearray(self.thin(mach_o.APPLE_SILICON))
        changed[5000] = 1
        assert not mach_o.is_signed(bytes(changed))
        assert mach_o.sign_again(bytes(changed)).endswith(hashlib.sha256(changed[4096:6000]).digest())


def test_the_launcher_says_what_to_type():
    told = subprocess.run([sys.executable, ROOT / "tools" / "run.py"], capture_output=True, text=True)
    assert told.returncode == 1
    assert "python3 tools/run.py navicelle" in told.stderr


def test_a_skip_fails_ci(tmp_path):
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_idle.py").write_text("import pytest\ndef test_idle(): pytest.skip()", encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--numprocesses=1"]
    ran = subprocess.run(command, cwd=tmp_path, env=os.environ | {"CI": "true"}, capture_output=True)
    assert ran.returncode == 1
    assert b"A test was skipped" in ran.stdout
