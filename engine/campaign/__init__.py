"""A campaign: missions in order, and the base between them."""
