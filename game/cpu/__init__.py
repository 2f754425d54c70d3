"""The CPU: turns what a player could see into the same six buttons. Start with `pilot.Pilot`.

Only `sight.look` reads the state. A sight waits out the level's delay and is carried forward to a guess
of the present (`situation`); then `tactics` picks where to fly, `danger` corrects that, `gunnery` picks
what to fire, and `hands` presses the buttons. Only arithmetic that IEEE 754 fixes is used, never the maths
library, so a seed gives the same fight on every machine.
"""
