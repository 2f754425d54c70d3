"""What every screen is given: the window, the devices, the player's files and the stack of screens."""

import functools
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.controls import Hub
from game.files.config import stage_names
from game.files.locales import system_language
from game.files.records import Records
from game.files.settings import Settings
from game.files.stores import Store
from game.files.trace import Trace
from game.screens.notices import Notices
from game.screens.prompter import Prompter
from game.screens.stack import Stack
from game.view.assets import Assets
from game.view.language import LANGUAGES, set_language, tr
from game.view.pipeline import Pipeline
from game.view.quality import Quality, default_quality, load_quality
from game.view.scene import Scene
from game.view.sound import Mixer
from game.view.ui.canvas import Canvas
from game.view.ui.widgets import Key
from game.view.window import Window


@dataclass
class Game:
    assets: Assets
    window: Window
    pipeline: Pipeline
    scene: Scene
    canvas: Canvas
    mixer: Mixer
    hub: Hub
    stored_settings: Store[Settings]
    stored_records: Store[Records]
    notices: Notices
    screens: Stack
    chance: random.Random
    """For seeds and random stages. A match's own dice are in its state."""
    trace: Trace | None = None
    quality_flag: str | None = None
    """`--quality` holds until the player picks a preset in the options."""
    stage: str = ""
    _warmed: Quality | None = None
    _disk_refused: bool = False

    @property
    def settings(self) -> Settings:
        return self.stored_settings.value

    @property
    def stores(self) -> tuple[Store[Any], ...]:
        return self.stored_settings, self.stored_records

    @property
    def language(self) -> str:
        chosen = system_language() if self.settings.language == "auto" else self.settings.language
        return chosen if chosen in LANGUAGES else "en"

    def apply_settings(self) -> None:
        """Bring the picture, the sound, the devices and the language in line with the settings."""
        display, sound = self.settings.display, self.settings.sound
        self.pipeline.set_quality(
            load_quality(self.assets, quality_name(self.window, self.settings, self.quality_flag))
        )
        self.scene.set_comfort(display.reduced_flashes, display.reduced_shake)
        self.mixer.set_volumes(sound.music / 100, sound.effects / 100)
        self.hub.dead_zone = self.settings.controls.dead_zone / 100
        set_language(self.assets.root / "assets" / "locales", self.language)
        self.canvas.repaint()

    def warm_up(self) -> bool:
        """Have the driver compile everything before a preset's first fight. True if it used the scene."""
        if self._warmed == self.pipeline.quality:
            return False
        self._warmed = self.pipeline.quality
        self.scene.showcase([])
        with self.canvas.sample():
            self.scene.warm_up()
        return True

    def save(self) -> None:
        """Store the settings and the records. If the disk refuses, say so once and play on."""
        saved = [store.save() for store in self.stores]
        if not all(saved):
            self.warn_of_disk()

    def warn_of_disk(self) -> None:
        if not self._disk_refused:
            self._disk_refused = True
            self.notices.say(tr("Nothing can be saved: the disk is full or read-only. You can still play."))

    def report_broken_models(self) -> None:
        while self.scene.broken_models:
            name = Path(self.scene.broken_models.pop()).name
            self.notices.say(tr("The model {file} cannot be loaded, so a stock hull stands in.", file=name))

    def set_stage(self, stage: str) -> str:
        """Show a stage: the first if this one is unknown, as one in a stranger's replay may be."""
        stages = list(stage_names())
        stage = self.chance.choice(stages) if stage == "random" else stage if stage in stages else stages[0]
        if stage != self.stage:
            self.stage = stage
            self.scene.set_stage(stage)
        return stage

    def new_seed(self) -> int:
        return self.chance.getrandbits(31)

    @functools.cached_property
    def prompter(self) -> Prompter:
        return Prompter(self.hub)

    def keys(self, *actions: str) -> tuple[Key, ...]:
        """The real keys or buttons for these actions, on whatever the player is using."""
        return self.prompter.keys(*actions)


def quality_name(window: Window, settings: Settings, flag: str | None) -> str:
    """The preset to draw with: the flag's, else the player's, else the one that suits the machine."""
    chosen = flag or settings.display.quality
    return default_quality(window.output) if chosen == "auto" else chosen
