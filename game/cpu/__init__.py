"""The CPU, which plays with the same six buttons as a person. Start with `player.CpuPlayer`.

Only `observation.observe` reads the state. An observation is delayed, then extrapolated to an `estimate` of
the present. `positioning` picks where to fly, `dodging` corrects that, `attacks` picks what to fire, and
`controller` presses the buttons. It uses only arithmetic that IEEE 754 defines exactly, never the maths
library, so a seed gives the same fight on every machine.
"""
