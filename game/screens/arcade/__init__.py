"""The arcade: a ladder through the roster, with a score and records."""
