"""Play files: reading one, and running it as a test."""
