"""Turns the 3D scene into pixels. Start with `pipeline.Pipeline`."""
