"""The tabletop rules, a file a chapter. Nothing here knows of YAML or scenes."""
