"""The kinds of question that a battle asks, and the standing answers that each can be given."""

from typing import Literal

from attrs import frozen

TopicId = Literal[
    "harm", "reroll", "saving-reroll", "damage", "recovery", "invocation", "trap", "rush", "hold",
    "interrupt", "shenanigans",
]  # fmt: skip

# Any kind of question can have these.
USUAL, ASK, COMPUTER = "usual", "ask", "computer"


@frozen
class Policy:
    words: str
    # The first of these that is on offer is taken. With none on offer, the question is asked.
    choices: tuple[str, ...] = ()


@frozen
class Topic:
    title: str
    own: dict[str, Policy]

    @property
    def policies(self) -> dict[str, Policy]:
        """By their names in `settings.toml`."""
        return {
            USUAL: Policy("Ask, unless the answer is plain"),
            **self.own,
            COMPUTER: Policy("Leave it to the computer"),
            ASK: Policy("Ask every time"),
        }


_REROLLS = {
    "always": Policy("Always reroll", ("reroll",)),
    "never": Policy("Never reroll", ("keep",)),
}

TOPICS: dict[TopicId, Topic] = {
    "harm": Topic(
        "Being {term:wounded}",
        {
            "soak": Policy("Always Soak", ("soak",)),
            "shield": Policy("Always use a Meat Shield", ("shield",)),
        },
    ),
    "reroll": Topic("Ordinary rerolls", _REROLLS),
    "saving-reroll": Topic("Rerolls against harm", _REROLLS),
    "damage": Topic("Rerolls of damage", _REROLLS),
    "recovery": Topic(
        "Being {term:Shaken}",
        {
            "always": Policy("Always pay to recover", ("recover",)),
            "never": Policy("Never pay to recover", ("stay",)),
        },
    ),
    "invocation": Topic("Invoking {term:a Hindrance}", {"never": Policy("Just roll", ("roll",))}),
    "trap": Topic(
        "Traps",
        {
            "always": Policy("Always spring my trap", ("spring", "attack")),
            "never": Policy("Never spring a trap", ("wait",)),
        },
    ),
    "rush": Topic(
        "Rushing",
        {
            "never": Policy("Never rush", ("stay",)),
            "alone": Policy("Always rush alone", ("alone", "rush")),
            "always": Policy("Always rush, gang and all", ("rush",)),
        },
    ),
    # There is no "always hold", for the player would never get another turn.
    "hold": Topic("Being on Hold", {"act": Policy("Always act at once", ("act",))}),
    "interrupt": Topic(
        "Interrupting",
        {
            "always": Policy("Always interrupt", ("interrupt",)),
            "never": Policy("Never interrupt", ("wait",)),
        },
    ),
    "shenanigans": Topic(
        "Shenanigans",
        {
            "always": Policy("Always find out", ("accept",)),
            "never": Policy("Never find out", ("decline",)),
        },
    ),
}
