"""The tutorial and the training room."""
