"""The rules lab."""
