"""Tools for authors: the state search, play files, bots and the scene map."""
