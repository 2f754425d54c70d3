"""The options, and the screens that set up and test the devices."""
