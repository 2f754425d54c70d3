"""Draws and sounds a state and its events. Nothing here changes them."""
