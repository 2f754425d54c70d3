"""The player's settings and records, as the running game uses them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.files.paths import user_folder
from game.files.records import Records
from game.files.replays.library import marker_folder, replay_folder
from game.files.settings import Settings
from game.files.storage import remove_temporaries
from game.files.stores import Store
from game.language import LANGUAGES, system_language


class Profile:
    """Its owner sets the callbacks `on_change`, `on_disk_error`, `on_backup` and `try_fullscreen`."""

    def __init__(self, quality_flag: str | None = None) -> None:
        remove_temporaries(user_folder(), replay_folder(), marker_folder())
        self.settings_store = Store("settings.toml", Settings)
        self.records_store = Store("records.toml", Records)
        self.stores: list[Store[Any]] = [self.settings_store, self.records_store]
        self.quality_flag = quality_flag
        """`--quality` applies until the player picks a preset in the options."""
        self.auto_preset, self.auto_scale = "high", 100
        """What "auto" stands for at present. The scale is a percentage."""
        self.on_change: Callable[[], None] = lambda: None
        self.on_disk_error: Callable[[], None] = lambda: None
        self.on_backup: Callable[[Path], None] = lambda backup: None
        """A save found its file damaged, and renamed it."""
        self.try_fullscreen: Callable[[bool], None] = lambda fullscreen: None
        self._disk_error_reported = False

    @property
    def settings(self) -> Settings:
        return self.settings_store.value

    @property
    def records(self) -> Records:
        return self.records_store.value

    @property
    def language(self) -> str:
        chosen = system_language() if self.settings.language == "auto" else self.settings.language
        return chosen if chosen in LANGUAGES else "en"

    @property
    def quality(self) -> str:
        """A preset, or "auto"."""
        return self.quality_flag or self.settings.display.quality

    @property
    def preset(self) -> str:
        return self.auto_preset if self.quality == "auto" else self.quality

    def change(self, group: object, name: str, value: object) -> None:
        setattr(group, name, value)
        self.on_change()
        self.save()

    def save(self) -> None:
        for store in self.stores:
            earlier = store.backup
            if not store.save():
                self.report_disk_error()
            if store.backup and store.backup != earlier:
                self.on_backup(store.backup)

    def report_disk_error(self) -> None:
        """Only the first is passed on."""
        if not self._disk_error_reported:
            self._disk_error_reported = True
            self.on_disk_error()
