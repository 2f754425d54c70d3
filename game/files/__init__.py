"""Everything that is read from or written to disk. Files are data: they are checked, and never executed."""
