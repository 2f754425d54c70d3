"""Builds the standalone archives with Panda3D's own tools. See docs/building.md."""
