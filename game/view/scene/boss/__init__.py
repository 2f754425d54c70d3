"""How a boss looks: its hull, the warnings of its attacks, and its destruction."""
