"""The screens: a thin layer over `modes`. They form a stack, and the top one gets the input."""
