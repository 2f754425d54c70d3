"""The arcade's screens."""
