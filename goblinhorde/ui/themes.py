"""Colours, as data. Each is also a variable for styles and text, such as `$goblin`."""

from textual.theme import Theme

_DARK = {
    "page": "#14160f", "card": "#1d2117", "bar": "#2a3020", "ink": "#e2dfca", "faint": "#94987f",
    "rule": "#474f37", "goblin": "#9fdb4d", "foe": "#ff7b63", "gold": "#f2c14e",
    "good": "#9fdb4d", "bad": "#ff7b63", "funny": "#dba0f0",
    # The map: terrain, and the washes that lie under it.
    "field": "#1c2415", "ground": "#5c6b45", "stone": "#7b786c", "wood": "#b5854f",
    "leaf": "#58a152", "water": "#5aa9e0", "fire": "#ff9440", "shadow": "#6a6580",
    "night": "#08070f", "reach": "#8fbf5a", "waiting": "#74a37f", "trail": "#b06a58",
}  # fmt: skip
_LIGHT = {
    "page": "#f6f0dd", "card": "#ede5cb", "bar": "#ddd3b0", "ink": "#2b2a20", "faint": "#5d5a44",
    "rule": "#b3a982", "goblin": "#2a640a", "foe": "#a92318", "gold": "#7b5000",
    "good": "#2a640a", "bad": "#a92318", "funny": "#7d3399",
    "field": "#e9e7c6", "ground": "#85865f", "stone": "#77725f", "wood": "#8a5a26",
    "leaf": "#3b7d36", "water": "#1d67a4", "fire": "#cf4f00", "shadow": "#77708f",
    "night": "#b4b2cc", "reach": "#5fa524", "waiting": "#4f7566", "trail": "#a8604f",
}  # fmt: skip
# Blue against orange, from Okabe and Ito's palette.
_COLOUR_BLIND = _DARK | {
    "page": "#121418", "card": "#1b1e24", "bar": "#282d36", "rule": "#454c59", "faint": "#959ba6",
    "ink": "#e6e6e6", "goblin": "#56b4e9", "good": "#56b4e9", "foe": "#e69f00", "bad": "#e69f00",
    "gold": "#f0e442", "funny": "#cc79a7", "field": "#1c1f24", "ground": "#5f6672",
    "leaf": "#009e73", "water": "#4a8ad0", "fire": "#e8701a", "reach": "#8fb8d8",
    "waiting": "#7f93b8", "trail": "#a67c2e",
}  # fmt: skip

PALETTES = {"dark": _DARK, "light": _LIGHT, "colour-blind": _COLOUR_BLIND}


def theme(name: str) -> Theme:
    colours = PALETTES[name]
    return Theme(
        name=name,
        dark=name != "light",
        primary=colours["goblin"],
        secondary=colours["water"],
        accent=colours["gold"],
        warning=colours["gold"],
        error=colours["bad"],
        success=colours["good"],
        foreground=colours["ink"],
        background=colours["page"],
        surface=colours["card"],
        panel=colours["bar"],
        variables=colours
        | {
            "footer-key-foreground": colours["gold"],
            "block-cursor-foreground": colours["page"],
            "border-blurred": colours["rule"],
            "scrollbar": colours["rule"],
            "scrollbar-background": colours["card"],
        },
    )
