"""Files as ordinary editors save them, and the limits on what is read."""

import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files import text
from game.files.errors import BadFileError
from game.files.text import read_toml

TEXT = '# più veloce\nname = "Città d’oro"\n\n[match]\nround_seconds = 30\n'
SAVED = {
    "utf-8": TEXT.encode(),
    "mark": TEXT.encode("utf-8-sig"),
    "two marks": codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "old mac": TEXT.replace("\n", "\r").encode(),
    "ctrl-z": TEXT.encode() + b"\x1a",
    "no-break spaces": TEXT.replace(" = ", "\xa0=\xa0").encode(),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    **{name: TEXT.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(write, how):
    assert read_toml(write("a.toml", SAVED[how])) == {"name": "Città d’oro", "match": {"round_seconds": 30}}


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "utf-8") for name in ("🚀", "Razzo 🚀", "è", "Ñandú", "Ракета", "宇宙船", "™")),
        *((name, "cp1252") for name in ("Città", "Größe", "Ñandú", "d’oro", "€")),
        *(
            (name, f"utf-16-{end}")
            for name in ("Wasp", "Ракета", "りゅうせい号", "╔══════╗")
            for end in ("le", "be")
        ),
    ],
)
def test_a_short_file_keeps_its_letters(write, name, encoding):
    assert read_toml(write("a.toml", f'name = "{name}"\nhp = 9\n'.encode(encoding))) == {
        "name": name,
        "hp": 9,
    }


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("name = “Blitz”", "straight quotes"),
        ('rules = "C:\\Users\\me.toml"', "path with /"),
        ("a = 1\na = 2\n", "once"),
        ("ramming = True", "lower case"),
        ("```toml\na = 1\n```", "Remove the ```"),
        (b"\x81\x8d\x8f", "not text"),
        (b'name = "abc\x81" ', "Save it as UTF-8"),
        ("a = " + "9" * 5000, "too long"),
        ("#" * (text.MAX_BYTES + 1), "limit of 1024 KiB"),
        ("a = " + "[" * 100_000, "limit of 16 levels"),
        ("a." * 100_000 + "a = 1", "limit of 16 levels"),
        ('a = {b = """\n""", ' + "c." * 2000 + "c = 1}", "limit of 16 levels"),
        ("a = '''\n" + "]" * 99 + "\n'''\nb = " + "[" * 50, "limit of 16 levels"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_what_cannot_be_read_is_explained(write, content, words):
    with pytest.raises(BadFileError, match=words) as caught:
        read_toml(path := write("a.toml", content))
    assert caught.value.file == path


def test_marks_inside_text_and_comments_are_not_nesting(write):
    marks = "[." * 40
    content = f'a = "{marks}" # {marks}\nb = """\n{marks}"""\nc = \'\'\'\n{marks}\'\'\''
    assert read_toml(write("a.toml", content)) == dict.fromkeys("abc", marks)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(BadFileError, match="no such file"):
        read_toml(tmp_path / "gone.toml")
    with pytest.raises(BadFileError, match="not a file"):
        read_toml(tmp_path)


def test_no_bytes_raise_another_error(write):
    @given(st.binary(max_size=30) | st.text("a=[]{}.\"'\\\n#1 ", max_size=30))
    def check(content):
        path = write("a.toml", content)
        try:
            assert isinstance(read_toml(path), dict)
        except BadFileError as error:
            assert error.file == path

    check()
