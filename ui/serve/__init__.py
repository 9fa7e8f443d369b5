"""The game in a browser, on this computer only."""
