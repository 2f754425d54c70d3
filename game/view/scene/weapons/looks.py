"""Sprite batches for the shaders that read the plasma texture."""

from collections.abc import Sequence

from game.view.scene.effects import Effects, Part, Style
from game.view.scene.sprites import Sprites


def plasma_sprites(effects: Effects, fragment: str, order: int, only_for: Part | None = None) -> Sprites:
    sprites = effects.new_sprites(effects.pipeline.blended, fragment, order, only_for)
    sprites.node.set_shader_input("plasma", effects.pipeline.assets.texture("plasma.png"))
    return sprites


def sprites_by_look(effects: Effects, name: str, order: int, looks: Sequence[Style]) -> dict[Style, Sprites]:
    """A batch for each `shaders/NAME_LOOK.frag`. Software GL would pay for every branch of one shader."""
    return {look: plasma_sprites(effects, f"{name}_{look}", order, look) for look in looks}
