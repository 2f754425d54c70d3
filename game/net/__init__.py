"""Online play: finding the other player, the wire format, and rollback. It needs no engine.

Nothing here blocks or reads a clock for its timing. The frame loop calls `update` or `poll` with the time.
"""
