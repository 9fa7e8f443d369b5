"""Finding the mistakes in a mission that loads: first from its map, then by a search."""
