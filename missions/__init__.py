"""Data only: the standard library, the tutorial and the campaign."""
