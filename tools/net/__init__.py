"""Trials of online play on a simulated line, with no socket and no clock."""
