"""The rules of the game: a state and two players' buttons give the next state and its events.

Whole numbers only, dice inside the state, and no engine, clock or file: the same set-up and buttons give
the same match on every machine. Start with `match.new_match` and `match.step`.
"""
