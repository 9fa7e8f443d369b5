"""The screens: one file each, and the small dialogs together."""
