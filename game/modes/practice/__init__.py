"""The rules of training and the tutorial."""
