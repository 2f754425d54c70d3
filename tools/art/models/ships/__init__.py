"""One model a file. The nose is at +X, up is +Z, and the hull must cover the hit box seen from the side."""
