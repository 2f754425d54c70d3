"""Measures speed, memory and the CPU. docs/measurements.md and docs/balance.md have the results."""
