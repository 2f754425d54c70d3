"""Trials of online play: on a simulated line, and behind NAT in network namespaces."""
