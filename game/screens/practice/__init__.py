"""The screens of training and the tutorial."""
