"""The trials' screens."""
