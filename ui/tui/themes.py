"""The three looks. Everything else takes its colours from these, by name."""

from textual.theme import Theme

from tftd.engine.language import N_


def _inks(muted: str, faint: str, cursor: str, text: str) -> dict[str, str]:
    return {
        "text-muted": muted,
        "border-blurred": faint,
        "block-cursor-background": cursor,
        "block-cursor-foreground": text,
        "block-cursor-text-style": "none",
        "block-cursor-blurred-background": cursor,
        "block-cursor-blurred-foreground": text,
        "scrollbar": faint,
    }


DEEP_SEA = Theme(
    "deep-sea",
    primary="#4fd1c5",
    secondary="#7fb4f0",
    accent="#f2c572",
    success="#7bd88f",
    warning="#f2b559",
    error="#ff7d75",
    foreground="#d9e7ec",
    background="#07151f",
    surface="#0b1e2b",
    panel="#102b3c",
    variables=_inks(muted="#86a3b2", faint="#2f5266", cursor="#164058", text="#f2fafc"),
)
SHALLOWS = Theme(
    "shallows",
    primary="#00666b",
    secondary="#1f569c",
    accent="#8a4f00",
    success="#1a6b32",
    warning="#8a5500",
    error="#b3261e",
    foreground="#16292f",
    background="#f9f7f0",
    surface="#edf1ea",
    panel="#d9e7e3",
    dark=False,
    variables=_inks(muted="#4f666d", faint="#9db5b3", cursor="#cbe5e3", text="#0b1a1f"),
)
HIGH_CONTRAST = Theme(
    "high-contrast",
    primary="#00ffff",
    secondary="#a8d0ff",
    accent="#ffff00",
    success="#5cff5c",
    warning="#ffff00",
    error="#ff9090",
    foreground="#ffffff",
    background="#000000",
    surface="#000000",
    panel="#1c1c1c",
    variables=_inks(muted="#dcdcdc", faint="#a0a0a0", cursor="#00307a", text="#ffffff"),
)

THEMES = (DEEP_SEA, SHALLOWS, HIGH_CONTRAST)
THEME_NAMES = {
    DEEP_SEA.name: N_("deep sea"),
    SHALLOWS.name: N_("light"),
    HIGH_CONTRAST.name: N_("high contrast"),
}
