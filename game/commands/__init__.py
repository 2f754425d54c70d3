"""The commands of `navicelle`, one module each.

A module has `add_arguments(parser)` and `run(arguments) -> exit status`, and its docstring is its help.
One that needs the engine imports it only where it is needed, so that the others start quickly.
"""
