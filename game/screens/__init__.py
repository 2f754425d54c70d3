"""Everything that the player can be looking at: a stack of screens, of which the top one has the controls."""
