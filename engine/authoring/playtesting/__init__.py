"""Many games played by bots, and what is counted over them."""
