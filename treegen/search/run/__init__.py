"""How work is spread and kept. Nothing here knows a rule of the game."""
