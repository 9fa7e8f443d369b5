"""From the bytes of a YAML file to located nodes, with plain words for every slip."""
