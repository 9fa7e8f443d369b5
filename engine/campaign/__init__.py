"""The roster and the base between missions."""
