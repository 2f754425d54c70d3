"""The parts of the builds that can be tried without building. tools/build/check.py tries the builds."""

import hashlib
import os
import shutil
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import panda3d
import pytest
from direct.dist.icon import Icon
from direct.dist.pefile import PEFile
from PIL import Image

from game import cli, frozen
from game.config import data_folder
from tools.build import mach_o, macos, notices, pictures, smoke_tests, windows
from tools.build.installs import Install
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
    smoke_tests.check_data(ROOT)
    with pytest.raises(BuildError, match="assets"):
        smoke_tests.check_data(tmp_path)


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


def test_the_online_libraries_load_without_ssl():
    script = "import sys; sys.modules['ssl'] = None; from game import frozen; frozen._stand_in_for_ssl()"
    subprocess.run([sys.executable, "-c", f"{script}; import game.net.rendezvous"], cwd=ROOT, check=True)


class TestLicences:
    def wheel(self, folder, files):
        path = folder / "comet-2.0-py3-none-any.whl"
        with zipfile.ZipFile(path, "w") as wheel:
            for name, text in {"METADATA": "Name: comet\nVersion: 2.0\n", **files}.items():
                wheel.writestr(f"comet-2.0.dist-info/{name}", text)
        return path

    def test_they_follow_what_is_in_the_build(self, tmp_path):
        wheel = self.wheel(tmp_path, {"licenses/LICENSE": "Comet's terms"})
        shutil.copy(Path(panda3d.__file__).with_name("libp3openal_audio.so"), tmp_path)
        text = notices.third_party_licences(tmp_path, [wheel])
        for words in ("comet 2.0", "Comet's terms", "PYTHON SOFTWARE FOUNDATION", "OPEN FONT", "GNU LIBRARY"):
            assert words in text
        assert "OpenAL Soft 1.19.1" in text
        assert "Simple DirectMedia Layer" not in text and "PFFFT" not in text
        (tmp_path / "SDL2.dll").touch()
        assert "Simple DirectMedia Layer" in notices.third_party_licences(tmp_path, [wheel])

    def test_openal_soft_is_named_by_its_version_with_what_that_holds(self, tmp_path):
        (tmp_path / "libp3openal_audio.dylib").write_bytes(b"1.1 ALSOFT 1.24.3\0pffft_transform\0")
        text = notices.third_party_licences(tmp_path, [])
        for words in ("OpenAL Soft 1.24.3", "Julien Pommier", "Archontis Politis", "Boris Mikhaylov"):
            assert words in text
        assert "1.19.1" not in text

    def test_an_unknown_version_of_openal_soft_stops_the_build(self, tmp_path):
        (tmp_path / "libp3openal_audio.dylib").write_bytes(b"1.1 ALSOFT 1.25.0\0pffft_transform\0")
        with pytest.raises(BuildError, match="libp3openal_audio"):
            notices.third_party_licences(tmp_path, [])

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

    def launcher(self):
        """As Panda3D leaves it: unsigned Intel code, signed Apple Silicon code, then the game."""
        imports = b"_chdir\0" * 2
        header = struct.pack("<7I", mach_o.INTEL, 0, 2, 2, 96, 0, 0)
        link_edit = struct.pack("<2I16s4Q16x", 0x19, 72, b"__LINKEDIT", 0, 16384, 1024, 1024)
        symbols = struct.pack("<6I", 0x2, 24, 1024, 0, 1536, 512)
        intel = (mach_o.THIN + header + link_edit + symbols + imports).ljust(2048)
        apple = self.thin(mach_o.APPLE_SILICON).replace(b" " * len(imports), imports, 1)
        return mach_o.join([intel, apple]).ljust(65536, b"\0") + b"the game's code." * 4

    def test_the_game_stays_in_place_and_ends_up_inside_the_launchers_code(self):
        before = self.launcher()
        after = macos.finish_launcher(before)
        assert after[65536 : len(before)] == before[65536:]
        _, _, start, size, _, _, _, other_start, other_size, _ = struct.unpack_from(">10I", after, 8)
        assert (start + size, other_start + other_size) == (len(before), len(after))
        assert sum(struct.unpack_from("<2Q", after, start + 32 + 40)) == size, "__LINKEDIT runs to the end"
        assert sum(struct.unpack_from("<2I", after, start + 32 + 72 + 16)) == size, "and so do the names"
        assert mach_o.is_signed(after)

    def test_the_launcher_no_longer_changes_directory(self):
        assert b"chdir" not in macos.finish_launcher(self.launcher())
        with pytest.raises(BuildError, match="chdir"):
            macos.finish_launcher(self.launcher().replace(b"_chdir", b"_fchdr"))


class TestWindowsExecutable:
    def finished(self, path, names):
        """A program with one section, which holds only its exports. The n-th of them is at address n."""
        count, tables = len(names), 0x1028
        exports = struct.pack("<16x6I", 1, count, count, tables, tables + 4 * count, tables + 8 * count)
        exports += struct.pack(f"<{count}I", *range(count))
        exports += struct.pack(f"<{count}I", *range(0x1080, 0x1080 + 64 * count, 64))
        exports += struct.pack(f"<{count}H", *range(count))
        section = exports.ljust(0x80, b"\0") + b"".join(name.encode().ljust(64, b"\0") for name in names)
        header = b"MZ".ljust(0x3C, b"\0") + struct.pack("<I4s2H12x2H", 0x40, b"PE", 0x8664, 1, 240, 0)
        header += struct.pack("<H30x2I16x2I44x3I120x", 0x20B, 0x1000, 0x200, 0x2000, 0x200, 16, 0x1000, 0x200)
        header += struct.pack("<8s4I16x", b".rdata", 0x200, 0x1000, 0x200, 0x200)
        path.write_bytes(header.ljust(0x200, b"\0") + section.ljust(0x200, b"\0"))
        windows.finish(str(path), Icon())
        executable = PEFile()
        executable.open(str(path))
        executable.close()
        return executable

    def test_it_asks_both_drivers_for_the_strong_gpu_where_windows_will_find_it(self, tmp_path):
        executable = self.finished(tmp_path / "game.exe", ["Py_FrozenMain", *windows.GPU_EXPORTS, "blobinfo"])
        places = struct.unpack_from("<4I", executable.vmem, 0x1038)
        names = [executable.vmem[place:].split(b"\0")[0].decode() for place in places]
        assert names == [
            "AmdPowerXpressRequestHighPerformance",
            "NvOptimusEnablement",
            "Py_FrozenMain",
            "blobinfo",
        ]
        assert [executable.get_export_address(name) for name in names] == [2, 1, 0, 3]

    def test_a_launcher_that_cannot_ask_stops_the_build(self, tmp_path):
        with pytest.raises(BuildError, match="NvOptimusEnablement"):
            self.finished(tmp_path / "game.exe", ["Py_FrozenMain"])


class TestARunnerThatMayHaveNoGpu:
    def tried(self, cwd, *command):
        # With no DISPLAY at all, Panda3D would try the first X server.
        environment = {"PYTHONPATH": str(ROOT), "DISPLAY": "none", "__EGL_VENDOR_LIBRARY_FILENAMES": "none"}
        game = Install([sys.executable, *command], ROOT, cwd, environment)
        return smoke_tests.draws_a_fight_or_finds_no_opengl(game)

    def test_it_says_that_drawing_was_not_tried(self, tmp_path):
        assert "NOT tried" in self.tried(tmp_path, "-m", "game")

    def test_a_missing_module_is_not_taken_for_missing_opengl(self, tmp_path):
        with pytest.raises(BuildError, match="ModuleNotFoundError"):
            self.tried(tmp_path, "-c", "import left_out")


def test_a_crash_log_fails_a_command_that_ended_well(tmp_path):
    game = Install([sys.executable, "-c", "open('crash.log', 'w').write('in a helper')"], ROOT, tmp_path)
    with pytest.raises(BuildError, match="ended with 0:\nin a helper"):
        game.run()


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
