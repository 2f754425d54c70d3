"""Replay files: `recorder` makes one, `codec` reads and writes it, and `library` keeps the player's."""
