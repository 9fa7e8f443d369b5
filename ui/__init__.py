"""The front ends: commands, plain mode and the TUI."""
