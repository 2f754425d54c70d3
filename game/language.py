"""Translation. Texts are English in the source, and `assets/locales/` holds the other languages."""

import ctypes
import functools
import gettext
import locale
import os
import subprocess
import sys
from typing import Literal, get_args

from game.config import data_folder

Language = Literal["en", "it"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    global _catalogue
    _catalogue = _load(language)


def tr(text: str, /, **values: object) -> str:
    """`text` in the player's language, with its `{names}` filled in. Unknown text is returned unchanged."""
    translated = _catalogue.gettext(text) if text else text
    return translated.format(**values) if values else translated


def N_(text: str) -> str:  # noqa: N802
    """Marks a text for the catalogue without translating it. Pass it to `tr` when it is shown."""
    return text


def language_name(language: str) -> str:
    """What a language calls itself: each catalogue gives that as its translation of "English"."""
    return _load(language).gettext(N_("English"))


def system_language() -> str:
    """The system's two-letter language code; empty if the system does not say."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value[:2].lower()
    return _desktop_language()


@functools.cache
def _desktop_language() -> str:
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")[:2]
    if sys.platform == "darwin":  # An application that is opened from the Finder has none of the variables.
        asked = subprocess.run(["/usr/bin/defaults", "read", "-g", "AppleLocale"], capture_output=True)
        return asked.stdout.decode(errors="replace")[:2]
    return ""


def _load(language: str) -> gettext.NullTranslations:
    locales = data_folder() / "assets" / "locales"
    return gettext.translation("navicelle", locales, [language], fallback=language == "en")
