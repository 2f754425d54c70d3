"""A boss: a large player 2 that follows patterns instead of buttons. `Setup.boss` has its rules."""
