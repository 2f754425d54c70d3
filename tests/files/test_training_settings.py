"""`[training]` in the settings."""

import pytest

from game.duel.buttons import ALL, SPECIAL
from game.files.errors import BadFileError
from game.files.scripts import format_script
from game.files.settings import Settings
from game.files.stores import Store, read_stored
from game.files.training_settings import (
    MAX_RECORDING_TICKS,
    TrainingSettings,
    check_training,
    parse_recording,
)


def read(folder, text):
    folder.mkdir(exist_ok=True)
    (path := folder / "settings.toml").write_text(f"[training]\n{text}\n", encoding="utf-8")
    training = read_stored(path, Settings).training
    check_training(path, training)
    return training


@pytest.mark.parametrize(
    "ticks", [bytes(range(ALL + 1)), bytes([ALL, ALL ^ SPECIAL]) * (MAX_RECORDING_TICKS // 2)], ids=len
)
def test_any_recording_is_saved_whole(ticks):
    store = Store("settings.toml", Settings)
    store.value.training.recording = format_script(ticks)
    assert store.save()
    assert parse_recording(Store("settings.toml", Settings).value.training.recording) == ticks


def test_case_and_spacing_do_not_matter(user_folder):
    training = read(user_folder, 'Speed = "Tick by tick"\nhit-boxes = true\ndummy = "Hard+"')
    assert training == TrainingSettings(dummy="Hard+", speed="tick-by-tick", hit_boxes=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('dummy = "repeats"', r"training.dummy: 'repeats' is not a known dummy. Did you mean 'repeat'\?"),
        ("speed = 0.5", "training.speed: 0.5 is not a known value.*half"),
        ('endless_hp = "yes"', "training.endless_hp: .*true or false"),
        ('recording = "fire"', "training.recording: 'fire' is not an entry. Write buttons:ticks"),
        ('recording = "jump:4"', "training.recording: 'jump' is not a known button"),
        ('recording = "up:901"', "training.recording: it lasts 901 ticks, and the limit is 900. Shorten it"),
        (f'recording = "{"up:1 " * 9000}"', r"training.recording: .* Write 0 to \d+ characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_fix(user_folder, text, message):
    with pytest.raises(BadFileError, match=f"settings.toml: {message}"):
        read(user_folder, text)
