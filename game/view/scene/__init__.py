"""The 3D picture: ships, weapons and effects, over a stage. Start with `scene.Scene`."""
