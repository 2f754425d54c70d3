"""The match runner, and the rules of each mode. Nothing here needs a window. Start with `runner`."""
