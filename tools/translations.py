"""Bring the translations up to date with the source: ``python3 tools/run.py python -m tools.translations``.

It adds new texts to each `assets/locales/*/LC_MESSAGES/navicelle.po`, drops those that have gone, compiles
the `.mo` files that the game reads, and lists what is still untranslated.
"""

import datetime
import io
import sys
import tomllib
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.config import load_config, stage_names
from game.controls.labels import WORD_LABELS
from game.files.trial_library import stock_texts
from game.modes.arcade import ArcadeConfig, Banter
from game.modes.practice.lessons import TutorialConfig

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "assets" / "locales").glob("*/LC_MESSAGES/navicelle.po"))
# The header would otherwise change on every run.
UNDATED = datetime.datetime(2026, 1, 1, tzinfo=datetime.UTC)


def source_texts() -> list[str]:
    """Every text that a player can read: those marked in the code, key names, and those in `config/`."""
    found = extract_from_dir(ROOT / "game", keywords={"tr": None, "N_": None})
    texts = [str(message) for _, _, message, _, _ in found] + list(WORD_LABELS)
    for path in sorted((ROOT / "config" / "rulesets").glob("*.toml")):
        rules = tomllib.loads(path.read_text(encoding="utf-8"))
        texts.append(rules["description"])
        texts += [table["name"] for table in (rules, *rules.get("combos", {}).values()) if "name" in table]
    for lesson in load_config("tutorial", TutorialConfig).lessons:
        texts += filter(None, (lesson.title, lesson.text, lesson.advice))
    texts += [*stage_names().values(), *load_config("arcade", ArcadeConfig).epilogues.values()]
    for exchanges in load_config("banter", Banter).values():
        texts += [line for each in exchanges.values() for line in (each.taunt, each.reply)]
    return list(dict.fromkeys(texts + stock_texts()))


def updated(path: Path) -> Catalog:
    """The catalogue in a `.po` file, holding exactly the source's texts."""
    with path.open("rb") as file:
        old = read_po(file)
    new = Catalog(
        locale=path.parent.parent.name,
        header_comment="# Navicelle's texts. After editing, run tools/translations.py.",
        project="Navicelle",
        version="1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=UNDATED,
        revision_date=UNDATED,
        fuzzy=False,
    )
    for text in source_texts():
        new.add(text, old[text].string if text in old else "").flags.clear()
    return new


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def main() -> int:
    missing = 0
    for path in CATALOGUES:
        catalogue = updated(path)
        with path.open("wb") as file:
            write_po(file, catalogue, width=None, no_location=True)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        for message in catalogue:
            if message.id and not message.string:
                print(f"{catalogue.locale}: untranslated: {message.id}")
                missing += 1
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
