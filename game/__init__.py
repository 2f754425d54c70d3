"""Navicelle, a fighting game between two spaceships.

The public interface is the command line and the file formats. The Python modules are internal.
"""

__version__ = "1.1.0"
