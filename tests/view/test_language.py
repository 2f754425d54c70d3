import re
import subprocess
import sys

import pytest

from game.language import _desktop_language, system_language
from tools.translations import CATALOGUES, compiled, updated


@pytest.fixture(scope="module")
def italian():
    return updated(next(path for path in CATALOGUES if path.parent.parent.name == "it"))


def test_every_text_is_translated(italian):
    assert len(italian) > 300
    assert [message.id for message in italian if message.id and not message.string] == []


def test_translations_keep_their_placeholders(italian):
    for message in list(italian)[1:]:
        assert sorted(re.findall(r"{.*?}", message.string)) == sorted(re.findall(r"{.*?}", message.id))


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.parent.parent.name)
def test_the_compiled_catalogue_is_up_to_date(path):
    assert path.with_suffix(".mo").read_bytes() == compiled(updated(path)), "run tools/translations.py"


def test_italian_uses_the_games_own_terms(italian):
    terms = {
        "Triple shot": "Sparo triplo",
        "Torpedoes": "Siluri terra aria",
        "Laser beam": "Fascio laser",
        "Fan": "Sventagliata",
        "FIRE": "SPARO",
        "SPECIAL": "SPECIAL",
        "Ship": "Navicella",
    }
    assert {text: italian[text].string for text in terms} == terms


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "it_IT.UTF-8"}, "it"),
        ({"LANG": "en_GB", "LC_ALL": "it_CH"}, "it"),
        ({"LANG": "it_IT", "LANGUAGE": "fr:it"}, "fr"),
    ],
)
def test_the_systems_language_follows_the_usual_order(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_macos_is_asked_for_its_language_once(monkeypatch, request):
    asked = []
    answer = subprocess.CompletedProcess([], 0, stdout=b"it_IT\n")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", lambda command, **_: asked.append(command) or answer)
    _desktop_language.cache_clear()
    request.addfinalizer(_desktop_language.cache_clear)
    assert [system_language() for _ in range(5)] == ["it"] * 5
    assert len(asked) == 1
