"""A mission in progress: the scene machine, actions, effects and saves."""
