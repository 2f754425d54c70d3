"""Plays the game's effects and music. The files themselves are made by `tools/sound/`."""
