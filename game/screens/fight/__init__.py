"""The screens that show a fight, and the menus over them."""
