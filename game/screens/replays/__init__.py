"""The replay browser, the viewer, and taking over a ship from it."""
