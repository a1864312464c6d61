"""Telling a mass battle: who came, who waded in, what was ordered, and what it cost."""

from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.adventure_defs import MassBattleDef
from goblinhorde.model.rolls import Check
from goblinhorde.model.vocabulary import Side
from goblinhorde.narration.grammar import Person
from goblinhorde.narration.tellers.adventure import paragraphs
from goblinhorde.narration.tellers.page import Page, Tellers
from goblinhorde.narration.tellers.passages import Tone
from goblinhorde.rules.scenes import armies

tells = Tellers()

_SALLIES = (
    "{} wades in.", "{} makes for the thick of it.", "{} goes in under the shields.",
    "{} picks a banner and runs at it.",
)  # fmt: skip
_ORDERS = {
    "advance": "{} waves the horde forward.",
    "charge": "{} orders a charge.",
    "dig-in": "{} tells everybody to dig in.",
}
_REPLIES = ("{} answers.", "{} sends in the next rank.", "{} has the trumpets blown.")


def attempt_words(
    page: Page, who: Person, check: Check, choice: str
) -> tuple[str, tuple[str, str, str]] | None:
    """A roll of the battle's own, and how its failure, success and raise are told."""
    if "attack" in check.tags:
        words = ("it is a mistake", "it leaves a dent", "it leaves a hole")
        return page.vary(*_SALLIES).format(who.name), words
    if "morale" in check.tags:
        words = ("nobody is listening", "the line holds", "the line holds, and jeers")
        return f"{who.name} {'bawls at' if who.side == 'goblins' else 'steadies'} the ranks.", words
    if check.tags or check.trait not in armies.COMMAND_TRAITS:
        return None
    if who.side == "foes":
        words = ("it comes to nothing", "it tells", "it is dreadful")
        return page.vary(*_REPLIES).format(who.name), words
    words = ("it is a muddle", "most of them go the right way", "it looks almost planned")
    return (_ORDERS[choice].format(who.name), words) if choice in _ORDERS else None


def _strength(scene_def: MassBattleDef, side: Side, tokens: int) -> str:
    heads = armies.troops(scene_def, side, tokens)
    return f"{heads:,} in {armies.army_name(scene_def, side)} ({count(tokens, 'token')})"


def _bring(page: Page, text: str, figure: str, *, helps: bool) -> None:
    page.say(" ".join([*paragraphs(text), figure]), "good" if helps else "bad")


@tells
def armies_mustered(page: Page, event: ev.ArmiesMustered) -> None:
    scene_def = page.game.playing(MassBattleDef)
    for one in scene_def.contingents:
        change = f"{abs(one.size):,} {'more' if one.size > 0 else 'fewer'} for the horde"
        figure = f"{one.name}: {change if one.size else 'nobody'}."
        _bring(page, one.text, figure, helps=one.size > 0)
    for boon in scene_def.boons:
        figure = f"{boon.name}: {boon.modifier:+} to command."
        _bring(page, boon.text, figure, helps=boon.modifier >= 0)
    ours, theirs = (_strength(scene_def, side, event.tokens[side]) for side in ("goblins", "foes"))
    page.say(f"There are {ours}, against {theirs}.")
    page.settle()


@tells
def sallied(page: Page, event: ev.Sallied) -> None:
    if event.bonus:
        page.note(f"(+{event.bonus} to command.)")


@tells
def armies_clashed(page: Page, event: ev.ArmiesClashed) -> None:
    scene, lost = page.game.mapless_scene, event.losses
    ours, theirs = (scene.points(side) - lost[side] for side in ("goblins", "foes"))
    margin = lost["foes"] - lost["goblins"]
    tone: Tone = "good" if margin > 0 else "bad" if margin else "plain"
    if any(lost.values()):
        toll = f"The enemy loses {_tokens(lost['foes'])}, and the horde {lost['goblins'] or 'none'}"
    else:
        toll = "There is a lot of noise, and neither line moves"
    page.say(f"{toll}: it is {ours} against {theirs}.", tone)
    page.close()


def _tokens(how_many: int) -> str:
    return count(how_many, "token") if how_many else "no tokens"


@tells
def troops_deserted(page: Page, event: ev.TroopsDeserted) -> None:
    left = page.game.mapless_scene.points(event.side) - 1
    whose = "horde" if event.side == "goblins" else "enemy"
    excuse = page.vary("slips away", "remembers an errand", "goes to guard the baggage")
    text = f"The back rank {excuse}, which leaves the {whose} {count(left, 'token')}."
    page.say(text, "bad" if event.side == "goblins" else "good")
    page.close()
