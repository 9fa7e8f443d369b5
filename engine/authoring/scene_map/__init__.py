"""A mission's scenes and the ways between them, as a drawing."""
