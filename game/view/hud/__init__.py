"""What is drawn over a fight, and the move list that menus share with it."""
