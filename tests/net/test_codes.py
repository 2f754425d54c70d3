import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.net.codes import ALPHABET, LENGTH, format_code, new_code, normalise, parse_code


def test_new_codes_differ_and_use_the_whole_alphabet():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200
    assert {len(code) for code in codes} == {LENGTH}
    assert set("".join(codes)) == set(ALPHABET)


@given(st.text(ALPHABET, min_size=LENGTH, max_size=LENGTH))
def test_a_code_is_read_back_as_it_is_shown(code):
    assert parse_code(format_code(code)) == code


@pytest.mark.parametrize(
    "typed",
    [
        "K7QM-2XWD-9FTA",
        "k7qm2xwd9fta",
        "  k7qm 2xwd\t9fta\n",
        "K7QM–2XWD—9FTA",
        "K7QM\u22122XWD_9FTA",
        "\u200bK7QM\u00a02XWD\u00ad9FTà",
        "Ｋ７ＱＭ－２ｘｗｄ　９ＦＴＡ",
    ],
)
def test_case_width_and_separators_do_not_matter(typed):
    assert parse_code(typed) == "K7QM2XWD9FTA"


def test_look_alikes_are_the_same_character():
    assert parse_code("OoIi-Ll|Z-SGBU") == "00111112568V"


@pytest.mark.parametrize(
    "typed", ["", "K7QM-2XWD-9FT", "K7QM-2XWD-9FTAA", "K7QM-2XWD-9FT?", "10.0.0.12:47620", "my-house.lan:80"]
)
def test_other_text_is_no_code(typed):
    assert parse_code(typed) is None


def test_a_partly_typed_code_keeps_what_counts():
    assert normalise(" k7?qm-z.") == "K7QM2"
    assert [format_code(code) for code in ("", "K7QM", "K7QM2")] == ["", "K7QM", "K7QM-2"]
