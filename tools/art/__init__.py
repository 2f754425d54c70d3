"""Makes the models, stages, textures and icon, and the pictures in the docs."""
