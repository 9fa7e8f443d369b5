"""The game without a terminal. Programs import `tftd.engine.api`; the rest is private."""
