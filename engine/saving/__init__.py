"""Sessions: a game with its journal, undo, autosave and settings."""
