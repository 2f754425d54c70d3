"""Trials: an attempt, its judge, and what is kept of it."""
