"""Events, actions and state as words, in the player's language."""
