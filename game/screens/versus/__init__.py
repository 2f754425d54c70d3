"""Versus: ship select, the match options and the match."""
