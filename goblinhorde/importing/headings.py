"""What stands above the figures: a name, what manner of creature it is, and a description."""

import re
from string import capwords

from attrs import evolve

from goblinhorde.core.text import slug
from goblinhorde.importing.blocks import BILLING, WILD_CARD_MARK
from goblinhorde.importing.cleanup import HEADING
from goblinhorde.importing.draft import Draft, as_name
from goblinhorde.importing.lists import flat
from goblinhorde.importing.spelling import names_of
from goblinhorde.model.entries import MOST_XP
from goblinhorde.model.vocabulary import RANKS, XP_PER_RANK, Pronoun

UNNAMED = "Unnamed creature"
_PRONOUNS: dict[str, Pronoun] = {
    "he": "he", "his": "he", "she": "she", "her": "she", "it": "it", "its": "it",
}  # fmt: skip


def plain_name(typed: str) -> str:
    name = flat(re.sub(r"(?i)[(\[]extra[)\]]", "", WILD_CARD_MARK.sub("", typed))).strip(" -")
    return as_name(capwords(name) if name.isupper() else name) or UNNAMED


def read_description(draft: Draft, typed_name: str, text: str) -> None:
    """The sheet's text becomes the description, without its line of billing."""
    draft.sheet = evolve(draft.sheet, wild_card=bool(WILD_CARD_MARK.search(typed_name)))
    if draft.sheet.name == UNNAMED:
        draft.warn("no name was found: put one on a line above the stat block")
    lines = []
    for line in re.sub(r"(?im)^description(?::|$)", "", text.replace(HEADING, "")).split("\n"):
        if billing := BILLING.fullmatch(line):
            _read_billing(draft, billing)
        else:
            lines.append(line)
    paragraphs = (" ".join(one.split()) for one in "\n".join(lines).split("\n\n"))
    prose = "\n\n".join(one.strip(" •") for one in paragraphs if flat(one))
    pronouns = (_PRONOUNS.get(word) for word in re.findall(r"\w+", prose.lower()))
    draft.sheet = evolve(draft.sheet, text=prose, pronoun=next(filter(None, pronouns), "it"))
    if WILD_CARD_MARK.search(prose) and not draft.sheet.wild_card:
        draft.warn("it is an Extra, though its text speaks of a Wild Card: put (WC) after its name")


def _read_billing(draft: Draft, billing: re.Match[str]) -> None:
    races, sheet = names_of(draft.library, "races"), draft.sheet
    words = [billing["race"] or "", *billing["kinds"].split(", ")]
    kinds = (slug(word[:40]) for word in words if not races.exact(word))
    draft.sheet = evolve(
        sheet,
        wild_card=sheet.wild_card or billing["status"].lower() not in ("extra", "mook"),
        race=next(filter(None, map(races.exact, words)), None),
        kinds=tuple(filter(None, kinds)),
    )
    if billing["rank"]:
        least = XP_PER_RANK * [*map(str, RANKS)].index(billing["rank"].casefold())
        draft.sheet = evolve(draft.sheet, xp=min(int(billing["xp"] or least), MOST_XP))
        draft.is_boss = draft.sheet.race is not None
