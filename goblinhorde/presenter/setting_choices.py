"""Every setting but the keys: its choices, and what each of them does."""

from collections.abc import Mapping

from attrs import frozen

from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names
from goblinhorde.storage.settings import Settings, Value

IRONMAN = "No taking over, no copies and no Hard to Squash, but a score for the hall of fame."
DIFFICULTY_WORDS = {
    "easy": "sore heads, more time",
    "normal": "as it was written",
    "hard": "the foes think ahead",
}


@frozen
class Setting:
    # As in the file.
    name: str
    title: str
    # From each value to a word for it, and a sentence about it.
    choices: Mapping[Value, tuple[str, str]]
    # A game in progress keeps the value that it began with.
    for_new_games: bool = False

    def stepped(self, settings: Settings, step: int) -> Value:
        values = list(self.choices)
        return values[(values.index(settings.value(self.name)) + step) % len(values)]


def _switch(name: str, title: str, on: str, off: str) -> Setting:
    choices: dict[Value, tuple[str, str]] = {True: ("on", on), False: ("off", off)}
    return Setting(name, title, choices, for_new_games=name.startswith("options."))


DIFFICULTY = Setting(
    "difficulty",
    "Difficulty",
    {
        name: (name, f"For a listed, random or daily skirmish: {words}.")
        for name, words in DIFFICULTY_WORDS.items()
    },
    for_new_games=True,
)
SETTINGS = (
    Setting(
        "theme",
        "Theme",
        {
            "dark": ("dark", "Green goblins and red foes, on a dark page."),
            "light": ("light", "Dark ink on parchment."),
            "colour-blind": ("colour-blind", "Blue goblins and orange foes, on a dark page."),
        },
    ),
    _switch(
        "ascii",
        "ASCII only",
        "Nothing but ASCII is drawn, for fonts that lack boxes, arrows and suits.",
        "The map and the cards are drawn with boxes, arrows and suits.",
    ),
    Setting(
        "speed",
        "Animation",
        {
            "slow": ("slow", "Moves play out at less than half the pace. Any key skips ahead."),
            "brisk": ("brisk", "Moves play out one by one. Any key skips ahead."),
            "instant": ("instant", "Nothing is animated: the story tells what happened."),
        },
    ),
    _switch(
        "hints",
        "Hints",
        "The first skirmish teaches itself, a line at a time.",
        "The first skirmish gives no hints.",
    ),
    Setting(
        "options.luck_prompts",
        "Offer {term:Bennies}",
        {
            "always": ("always", "Asked on any roll that could be bettered, or invoked on."),
            "failures": (
                "on failures",
                "Asked on failures and harm, and now and then to invoke.",
            ),
            "harm": ("against harm", "Asked only against harm."),
        },
    ),
    Setting(
        "ruleset",
        "Rules",
        {
            name: (
                ruleset_named(name).title,
                "The same bosses, foes and adventures suit either ruleset.",
            )
            for name in ruleset_names()
        },
        for_new_games=True,
    ),
    DIFFICULTY,
    Setting(
        "deployment",
        "Deployment",
        {
            True: ("on", "A battle opens with its briefing, and you choose where the gangs start."),
            False: ("off", "A battle goes straight to round 1, with the gangs where they stand."),
        },
        for_new_games=True,
    ),
    _switch(
        "options.hard_to_squash",
        "Hard to Squash",
        "A boss who goes down never bleeds out, and dies only on a critical failure.",
        "A boss who goes down may bleed out and die.",
    ),
    _switch(
        "options.hindrance_cards",
        "{term:Hindrance} cards",
        "Each {term:Hindrance} is traded for {term:a Benny} on the first failed roll that it fits.",
        "You invoke {term:a Hindrance} before a roll, for {term:a Benny} and a penalty.",
    ),
    Setting(
        "options.chase_rules",
        "Savage chases",
        {
            "streamlined": ("streamlined", "A low card is a penalty, and any Club an obstacle."),
            "standard": ("standard", "Only the higher card may attack, and Clubs use a table."),
        },
        for_new_games=True,
    ),
    _switch(
        "options.chase_ending",
        "Chases end on points",
        "Pursuers who are ahead on points catch their quarry.",
        "Quarry that has not been stopped always escapes.",
    ),
    _switch(
        "options.ironman",
        "Ironman",
        IRONMAN,
        "A game can be copied, or taken over from any moment of its replay.",
    ),
)
