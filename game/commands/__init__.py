"""The commands of `navicelle`, one module each.

A module has `add_arguments(parser)` and `run(arguments) -> exit status`, and its docstring is its help.
Those that open a window import the engine inside `run`, so that the others never load it.
"""
