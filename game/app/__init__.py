"""The application: the window, the frame loop, and what connects the screens to the scene."""
