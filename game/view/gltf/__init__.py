"""Reads glTF 2.0 models, for the game and for `check` alike. It needs no window.

The files come from anywhere, and panda3d-gltf checks nothing: it follows any path, and hands unchecked
indices and images to code that crashes on them.
"""
