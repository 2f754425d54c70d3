"""The parts of `navicelle balance`: matches without a window, their figures, and the heat map."""
