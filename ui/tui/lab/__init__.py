"""The rules lab: a screen of five panes."""

from tftd.ui.tui.lab.screen import LabScreen

__all__ = ["LabScreen"]
