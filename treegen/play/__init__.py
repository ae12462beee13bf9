"""Using a tree during a real game."""
