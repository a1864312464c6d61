"""Players with one habit, for the cunning player to be measured against."""

from attrs import evolve

from goblinhorde.model.commands import Answer, Attack
from goblinhorde.rules import legal
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.swift.rush import OfferRush
from goblinhorde.tactics.plain_player import choose_plainly


def patient(tactics):
    """It never rushes, since one who has rushed cannot go all-out."""
    return lambda view: (
        Answer("stay") if isinstance(waiting_question(view), OfferRush) else tactics(view)
    )


@patient
def reckless(view):
    """The plain player, who drops its guard for a harder blow whenever the rules allow."""
    command = choose_plainly(view)
    if not isinstance(command, Attack):
        return command
    wild = evolve(command, styles=rules_of(view).actions.reckless_styles)
    return command if legal.refusal(view, wild) else wild
