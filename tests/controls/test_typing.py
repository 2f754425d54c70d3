"""The keyboard during text entry."""

from game.controls import InputManager, Typed


def signals_for(inputs, *keys):
    for key in keys:
        inputs.feed_key(key, True)
        inputs.feed_character({"enter": "\r", "backspace": "\b"}.get(key, key if len(key) == 1 else "\0"))
        inputs.feed_key(key, False)
    return [
        each.character if isinstance(each, Typed) else (each.command, each.fixed) for each in inputs.poll(0)
    ]


def test_bound_letters_type_only_during_text_entry_and_the_arrows_belong_to_nobody():
    inputs = InputManager(None)
    try:
        inputs.poll(0)
        keys = "w", "f", "arrow_left", "backspace", "enter"
        fixed = [("more", True), ("confirm", True)]
        inputs.set_typing(True)
        assert signals_for(inputs, *keys) == ["w", "f", ("left", True), *fixed]
        inputs.set_typing(False)
        assert signals_for(inputs, *keys) == [("up", False), ("confirm", False), ("left", False), *fixed]
    finally:
        inputs.close()
