"""gamecontrollerdb.txt."""

import pytest

from game.controls.sdl import start_sdl, stop_sdl, text_of
from game.files import controller_db
from game.files.errors import BadFileError

GUID = "03000000cdab00003412000011010000"
LINE = f"{GUID},Pad é,a:b0,dpup:h0.1,lefty:a1~,+rightx:b4,lefttrigger:+a2,guide:,platform:Linux,"


@pytest.fixture
def path(user_folder, monkeypatch):
    monkeypatch.setattr(controller_db, "_PLATFORM", "Linux")
    user_folder.mkdir(parents=True, exist_ok=True)
    return user_folder / "gamecontrollerdb.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_lines_for_this_system_are_read(path, encoding):
    lines = [
        "# Pads",
        "",
        f"  {GUID.upper()}{LINE[32:]} ",
        "odd,Phone,a:b0,platform:Android,",
        "xinput,Any,a:b0",
    ]
    path.write_bytes("\r\n".join(lines).encode(encoding))
    assert list(controller_db.user_mappings()) == [LINE, "xinput,Any,a:b0"]
    assert controller_db.describe(path) == "mappings for Linux: 2; for other systems: 1"
    assert controller_db.problems() == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (LINE[1:], "is not a GUID"),
        (LINE.replace(",", ";"), "it is not a mapping"),
        (LINE.replace("Linux", "Linx"), "Did you mean 'Linux'?"),
        (LINE * 30, "longer than the limit"),
    ],
)
def test_a_bad_line_is_reported_and_the_others_are_used(path, line, said):
    path.write_text(f"{LINE}\n{line}\n{line}\n", encoding="utf-8")
    (problem,) = controller_db.problems()
    assert (problem.file, problem.key) == (path, "line 2")
    assert said in problem.problem and "Also wrong: line 3" in problem.problem
    assert list(controller_db.user_mappings()) == [LINE]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (LINE.replace("dpup", "dupp"), "Did you mean 'dpup'?"),
        (LINE.replace("a:b0", "a:0"), "'a:0' names no button"),
    ],
)
def test_a_line_with_a_bad_field_is_reported_and_its_other_fields_are_used(path, line, said):
    path.write_text(line, encoding="utf-8")
    (problem,) = controller_db.problems()
    assert said in problem.problem
    assert list(controller_db.user_mappings()) == [line]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n<!DOCTYPE html>\n<p>", "it is a web page"),
        (LINE.replace("Linux", "Windows"), "no mapping for Linux"),
        ("x\n" * 300, "none is used"),
        (f"{GUID},P,a:b0\n" * 4001, "the limit is 4000"),
        ("#" * (controller_db.MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_used_says_why(path, text, said):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BadFileError, match=said):
        controller_db.describe(path)
    assert list(controller_db.user_mappings()) == []


@pytest.mark.parametrize(
    "name", ["GameControllerDB.TXT", "gamecontrollerdb (1).txt", "gamecontrollerdb.txt.txt"]
)
def test_it_is_found_under_the_names_that_a_download_gets(path, name):
    path.with_name(name).write_text(LINE, encoding="utf-8")
    assert list(controller_db.user_mappings()) == [LINE]


def test_no_mapping_that_comes_with_sdl_is_called_wrong():
    sdl = start_sdl()
    count = sdl.SDL_GameControllerNumMappings()
    mappings = [text_of(sdl.SDL_GameControllerMappingForIndex(index)) for index in range(count)]
    stop_sdl(sdl)
    assert mappings
    assert [mapping for mapping in mappings if controller_db.field_fault(mapping)] == []
