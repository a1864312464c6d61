"""How a save reads in a list: its row, and the small print beneath."""

from collections.abc import Iterator

from textual.content import Content

from goblinhorde.core.text import join, printable, slug
from goblinhorde.model.scene import Outcome
from goblinhorde.narration.grammar import familiar
from goblinhorde.play.save_list import Listing, Proof
from goblinhorde.ui.widgets.chooser import Row
from goblinhorde.ui.widgets.text import BLANK, spread, styled

_INKS = {"won": "$good", "lost": "$bad", "drawn": "$faint", None: "$gold"}
_HEADINGS = ("Boss", "Progress", "Outcome")
_PROOFS: dict[Proof, tuple[str, str, str]] = {
    "unchecked": ("not yet", "$faint", ""),
    "verified": ("yes", "$good", "verified"),
    "older rules": ("old rules", "$gold", "played under older rules, so it cannot be verified"),
    "failed": ("FAILED", "bold $bad", "not to be believed: 'goblinhorde verify' says why"),
}
_NARROW, _WIDE = (7, 11, 8, 10, 10), (10, 28, 10, 12, 16)


def outcome_word(outcome: Outcome | None) -> Content:
    return styled((outcome or "unfinished").capitalize(), _INKS[outcome])


def _columns(cells: list[Content], wide: bool) -> Content:
    widths = _WIDE if wide else _NARROW
    return Content(" ").join(
        cell.truncate(width, ellipsis=True, pad=True)
        for cell, width in zip(cells, widths, strict=True)
    )


def headings(width: int, *, wide: bool, ranked: bool) -> Content:
    names = ("  Score" * ranked, *_HEADINGS, "Verified" if ranked else "Date")
    columns = _columns([Content(name) for name in names], wide)
    return spread(Content("  Mission"), columns + "  ", width).stylize("$faint")


def row(save: Listing, *, wide: bool, place: int = 0) -> Row:
    """With a place, it is a row of the hall of fame."""
    if save.fault:
        cells = [BLANK, BLANK, BLANK, styled("Damaged", "bold $bad"), BLANK]
        return Row(save.title, aside=_columns(cells, wide), dimmed=True)
    when = "example" if save.example else _date(save)[: 16 if wide else 10]
    cells = [
        styled(f"{save.score:7,}", "bold $gold") if place else _badge(save),
        styled(_bosses(save.bosses, wide), "$goblin"),
        Content(save.progress if wide else save.progress.replace("chapter", "ch.")),
        outcome_word(save.outcome),
        styled(when, "$faint"),
    ]
    if place:
        cells[-1] = styled(*_PROOFS[save.proof][:2])
    names = [printable(save.path.stem), save.title] if _renamed(save) else [save.title, ""]
    return Row(f"{place}. " * bool(place) + names[0], names[1], _columns(cells, wide))


def _bosses(names: tuple[str, ...], wide: bool) -> str:
    first, *others = names or ("",)
    return (first if wide else familiar(first)) + f" +{len(others)}" * bool(others)


def _date(save: Listing) -> str:
    return printable(save.date[:16].replace("T", " "))


def _badge(save: Listing) -> Content:
    if save.ironman:
        return styled("Ironman", "$funny")
    return styled("branch" if save.branch_of else "", "$water")


def _renamed(save: Listing) -> bool:
    """A save is named for its date and mission, until its owner thinks of something better."""
    return not (save.example or save.path.stem.startswith(slug(save.date[:10]) + "-"))


def small_print(save: Listing) -> Iterator[Content]:
    if save.fault:
        yield styled(save.fault, "$bad")
        return
    yield Content.assemble((save.title, "bold"), (f"  {join(save.bosses)}", "$goblin"))
    facts = [
        f"Begun {_date(save)}",
        f"{save.progress} from day {save.day}" * bool(save.day),
        f"seed {save.seed}",
        f"a branch of {save.branch_of}" * bool(save.branch_of),
        f"Ironman score {save.score}" * (save.score is not None),
        _PROOFS[save.proof][2],
    ]
    yield Content(", ".join(filter(None, facts)))
    yield styled(printable(save.path.name if save.example else str(save.path)), "$faint")


def mentions(save: Listing, words: str) -> bool:
    facts = (
        save.title, save.path.stem, *save.bosses, save.date[:10],
        "damaged" if save.fault else save.outcome or "unfinished",
        "saga" * bool(save.day), "ironman" * save.ironman,
        "branch" * bool(save.branch_of), "example" * save.example,
    )  # fmt: skip
    told = " ".join(facts).casefold()
    return all(word in told for word in words.casefold().split())
