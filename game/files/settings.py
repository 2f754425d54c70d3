"""The player's settings. Each is declared once, here, with its limits and its default."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from game.files.training_settings import TrainingSettings
from game.language import Language

QualityName = Literal["low", "medium", "high"]
QUALITIES: tuple[str, ...] = get_args(QualityName)
RENDER_SCALES = range(50, 101, 5)
MAX_FRAME_MS = 1000

MAX_DEVICES, MAX_TEXT = 64, 200
LONG_TICKS, DEAD_ZONES = range(8, 41), range(20, 81, 5)
MAX_NAME, MAX_INPUT_DELAY, DEFAULT_PORT = 16, 8, 47_620
MAX_PORT = 65_535
Port = Annotated[int, Meta(ge=1, le=MAX_PORT)]

ENDLESS, NO_HANDICAP = 0, 100
SetLength = Annotated[int, Meta(ge=ENDLESS, le=9)]
"""The wins that take a set, or `ENDLESS`."""
HpPercent = Annotated[int, Meta(ge=10, le=NO_HANDICAP)]
"""A handicap: the share of its HP with which a ship starts each round."""

Percent = Annotated[int, Meta(ge=0, le=100)]
Rounds = Annotated[int, Meta(ge=0, le=1000)]
Pixels = Annotated[int, Meta(ge=1, le=32_767)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]


class AutoQualityState(Struct):
    """What the quality "auto" has learnt. The game writes it, and starts afresh with another `renderer`."""

    renderer: Text = ""
    preset: QualityName = "low"
    rows: Pixels | None = None
    """The most pixels that the scene is high. If None, it has the window's resolution."""
    good_rounds: Rounds = 0
    wait_rounds: Rounds = 0
    """It steps up once that many rounds in a row have been good."""
    stepped_up: bool = False
    """Whether its last change was a step up."""
    accepted_ms: Annotated[int, Meta(ge=0, le=MAX_FRAME_MS)] = 0
    """Frames up to this long are accepted, because a lower quality was found to be no faster."""


class Display(Struct):
    fullscreen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    """The size that the player last gave the window. If None, it follows the monitor's size and zoom."""
    vsync: bool = True
    quality: Literal["auto"] | QualityName = "auto"
    render_scale: Annotated[int, Meta(ge=RENDER_SCALES[0], le=RENDER_SCALES[-1])] = 100
    """The 3D scene's resolution, as a percentage of the window's. On "auto" the game chooses it."""
    frame_counter: bool = False
    reduced_flashes: bool = False
    reduced_shake: bool = False
    auto: AutoQualityState = field(default_factory=AutoQualityState)


class Sound(Struct):
    music: Percent = 70
    effects: Percent = 100


class Controls(Struct):
    rumble: bool = True
    long_press_ticks: Annotated[int, Meta(ge=LONG_TICKS[0], le=LONG_TICKS[-1])] | None = None
    """If None, the ruleset's own threshold applies."""
    dead_zone: Annotated[int, Meta(ge=DEAD_ZONES[0], le=DEAD_ZONES[-1])] = 50
    """The percentage of the stick's travel at which it presses."""
    bindings: Annotated[
        dict[Text, Annotated[dict[Text, Text], Meta(max_length=16)]], Meta(max_length=MAX_DEVICES)
    ] = {}
    """Device, then action, then key or button."""
    joysticks: Annotated[list[Annotated[str, Meta(max_length=2000)]], Meta(max_length=MAX_DEVICES)] = []
    """SDL mappings that were made in the game."""
    dismissed_joysticks: Annotated[list[Text], Meta(max_length=MAX_DEVICES)] = []
    """The GUIDs of joysticks whose set-up no longer opens by itself."""


class Choices(Struct):
    """The choices for the last match. A ruleset or ship that no longer exists is replaced by the default."""

    rules: Text = "classic"
    ships: tuple[Text, Text] = ("spacex-2099", "black-fang-v2")
    random_ships: tuple[bool, bool] = (False, False)
    """Whether each side has chosen a random ship."""
    hp_percents: tuple[HpPercent, HpPercent] = (NO_HANDICAP, NO_HANDICAP)
    first_to: SetLength = 3
    cpu: Text = "normal"
    stage: Text = "random"
    rounds_to_win: Annotated[int, Meta(ge=1, le=9)] | None = None
    round_seconds: Annotated[int, Meta(ge=1, le=600)] | None = None
    ramming: bool | None = None
    """If None, each of these three is the ruleset's own."""


class Online(Struct):
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    """What the other player sees, and anyone on the host's network."""
    input_delay: Annotated[int, Meta(ge=0, le=MAX_INPUT_DELAY)] | None = None
    """In ticks. If None, it is chosen from the ping."""
    hp_percent: HpPercent = NO_HANDICAP
    port: Port = DEFAULT_PORT
    """The UDP port for hosting without a code."""
    last_address: Text = ""
    mailbox: Text = "ws://relay.magic-wormhole.io:4000/v1"
    stun: Text = "stun.cloudflare.com:3478"
    turn: Text = ""
    """`HOST:PORT`, like `stun`. An empty server is not used."""
    turn_user: Text = ""
    turn_password: Text = ""


class Settings(Struct):
    language: Literal["auto"] | Language = "auto"
    tutorial_offered: bool = False
    rulesets_offered: bool = False
    display: Display = field(default_factory=Display)
    sound: Sound = field(default_factory=Sound)
    controls: Controls = field(default_factory=Controls)
    match: Choices = field(default_factory=Choices)
    online: Online = field(default_factory=Online)
    training: TrainingSettings = field(default_factory=TrainingSettings)
