"""The flat layer over the 3D scene. It is in arena units, 800 x 450 with y up, at any window size."""
