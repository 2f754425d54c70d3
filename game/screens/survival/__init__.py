"""Survival's screens."""
