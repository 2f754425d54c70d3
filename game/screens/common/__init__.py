"""What the screens of every mode are built from."""
