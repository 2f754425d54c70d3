"""Ship select and the match options."""
