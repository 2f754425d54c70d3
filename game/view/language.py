"""The language that the player reads. Texts are English in the source; `assets/locales/` holds the rest."""

import gettext
from pathlib import Path

LANGUAGES = {"en": "English", "it": "Italiano"}

_catalogue = gettext.NullTranslations()


def set_language(locales: Path, language: str) -> None:
    global _catalogue
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation("navicelle", locales, [language])


def tr(text: str, /, **values: object) -> str:
    """`text` in the player's language, with its `{names}` filled in. A modder's own text passes through."""
    translated = _catalogue.gettext(text) if text else text
    return translated.format(**values) if values else translated


def later(text: str) -> str:
    """Marks a text in a table for the catalogue. `tr` translates it when it is shown."""
    return text
