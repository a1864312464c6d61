"""The boast: a game as its boss tells it to the chief, in Markdown, with the truth in footnotes."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from goblinhorde.core.chance import Stream
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import capital, count, fill, join
from goblinhorde.model.content import Content
from goblinhorde.model.figure import Figure
from goblinhorde.model.log import Header, Record
from goblinhorde.model.state import Game
from goblinhorde.narration import markdown as md
from goblinhorde.narration.retelling.aftermath import BOAST, Aftermath, aftermath, last_adventure
from goblinhorde.narration.retelling.claims import Claim, ClaimFinder
from goblinhorde.narration.retelling.reckoning import Reckoning, signed
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.blanks import words_for

# Chat programs take 2,000 characters, counted in UTF-16, and a printed boast ends in a line break.
LONGEST = 1990
_MOST_CLAIMS = 6
# Claims are dropped, down to this many, before any epitaph is.
_FEWEST_CLAIMS = 3
_MARKS = "¹²³⁴⁵⁶⁷⁸⁹"
_INFLATIONS = (37, 60, 111, 250, 409, 1000)


def boast(
    header: Header,
    records: Sequence[Record],
    spare: Content | None = None,
    start: Game | None = None,
    battles: Sequence[Reckoning] = (),
) -> str:
    """As for `aftermath`. `spare` has lines for a save that brought none of its own."""
    game, events = last_adventure(start or header.first_state(), records)
    finder = ClaimFinder(evolve(game, figures=game.everyone), events)
    if finder.teller is None:
        raise Refusal("Nobody has turned up yet to boast.")
    end = aftermath(header, records, start)
    boaster = _Boaster(header, finder, finder.teller, end, spare, list(_judged(battles)))
    drafts = (draft for draft in boaster.drafts() if len(draft.encode("utf-16-le")) < 2 * LONGEST)
    return next(drafts, boaster.signature)


def _judged(battles: Sequence[Reckoning]) -> Iterator[Claim]:
    """The costliest choice of all, and the ledger of the last battle."""

    def where(battle: Reckoning) -> str:
        return f" of {battle.title}" * (len(battles) > 1)

    faults = [(battle.worst, battle) for battle in battles if battle.worst]
    if faults:
        (deed, round, cost), battle = max(faults, key=lambda fault: fault[0][2])
        price = f"It cost about {cost} points of the chance to win"
        yield Claim("masterstroke", f"Round {round}{where(battle)}: {deed}. {price}.")
    for last in battles[-1:]:
        yield Claim(
            "blessed" if last.dice > 0 else "cursed",
            f"At a quick estimate{where(last)}: {last.opening}% to win at the start, dice"
            f" {signed(last.dice)}, own choices {signed(last.yours)}, the foes'"
            f" {signed(last.theirs)}, unexplained {signed(last.rest)}.",
        )


class _Boaster:
    def __init__(
        self,
        header: Header,
        finder: ClaimFinder,
        boss: Figure,
        end: Aftermath,
        spare: Content | None,
        judged: Sequence[Claim],
    ) -> None:
        self.header, self.finder, self.boss, self.end = header, finder, boss, end
        self.game = finder.game
        self.tables = (
            rules_of(self.game).conversion.filled(spare.tables if spare else {})
            | self.game.content.tables
        )
        self.claims, self.judged = finder.claims(boss), judged

    def drafts(self) -> Iterator[str]:
        """From the fullest to the barest."""
        fallen = len(self.end.fallen)
        yield self._draft(_MOST_CLAIMS, fallen, fates=True)
        for claims in range(_MOST_CLAIMS, _FEWEST_CLAIMS - 1, -1):
            yield self._draft(claims, fallen)
        for roll_call in (True, False):
            # No epitaph is shorter than this, so there is no use in trying more.
            for epitaphs in reversed(range(min(fallen, LONGEST // 20))):
                yield self._draft(_FEWEST_CLAIMS, epitaphs, roll_call=roll_call)
        for claims in reversed(range(_FEWEST_CLAIMS)):
            yield self._draft(claims, 0, roll_call=False)

    def _draft(
        self, claims: int, epitaphs: int, *, fates: bool = False, roll_call: bool = True
    ) -> str:
        # The ledger is the last claim to be dropped, and the costliest choice goes early.
        judged = self.judged if claims > _FEWEST_CLAIMS else self.judged[-1:] if claims else ()
        made = [*self._best(claims), *judged, self._verdict()]
        tale = [self._line(Claim("greeting", ""))]
        tale += (self._line(claim) + mark for claim, mark in zip(made, _MARKS, strict=False))
        half = (len(tale) + 1) // 2
        reply = self._line(Claim("reply-won" if self.end.outcome == "won" else "reply-other", ""))
        ghost = "the ghost of " if self.boss.status == "dead" else ""
        parts = (
            md.labelled(self.end.title, f"as told to the chief by {ghost}{self.boss.name}"),
            md.quoted(f"{' '.join(tale[:half])}\n\n{' '.join(tale[half:])}"),
            md.inline(reply),
            md.numbered(claim.truth for claim in made),
            "**The fallen**" if self.end.fallen else "",
            md.bullets(self._epitaphs(epitaphs, fates=fates, roll_call=roll_call)),
            self.signature,
        )
        return "\n\n".join(filter(None, parts))

    def _best(self, how_many: int) -> list[Claim]:
        drawn = self._chance("claims").shuffled(self.claims)
        chosen = sorted(drawn, key=lambda c: (c.occasion != "odds", not c.prime))[:how_many]
        return [claim for claim in self.claims if claim in chosen]

    def _verdict(self) -> Claim:
        end = self.end
        if end.outcome is None:
            return Claim("unfinished", "It is not over yet.")
        length = (
            count(len(self.game.current_adventure.path), "scene")
            if self.game.current_adventure.script
            else ""
        )
        party = len(self.finder.goblins)
        cost = f", with {len(end.fallen)} of {party} fallen" if end.fallen else ""
        truth = f"{capital(end.outcome)} after {length or count(end.rounds, 'round')}{cost}."
        return Claim(end.outcome, truth)

    def _epitaphs(self, how_many: int, *, fates: bool, roll_call: bool) -> Iterator[str]:
        """Those who get no epitaph of their own share one."""
        for one in self.end.fallen[:how_many]:
            fate = f"{capital(one.fate)}." if fates or not one.epitaph else ""
            yield md.labelled(one.name, f"{fate} {one.epitaph}")
        if rest := [one.name for one in self.end.fallen[how_many:]]:
            who = join(rest) if roll_call else count(len(rest), "other" if how_many else "goblin")
            yield md.labelled(who, self._line(Claim("crowd", "")) or "fell too.")

    @property
    def signature(self) -> str:
        saga = self.game.saga
        chapter = f"{md.inline(self.game.title)}, chapter {len(saga.chapters) or 1}" if saga else ""
        notes = (
            "Goblin Horde", chapter,
            rules_of(self.game).title, "Ironman" * self.game.options.ironman,
            "a branch" * self.game.branched, f"seed {md.code(self.header.seed)}",
        )  # fmt: skip
        return ", ".join(filter(None, notes))

    def _chance(self, purpose: str) -> Stream:
        return Stream(self.game.seed, f"{BOAST}:{self.end.title}:{purpose}")

    def _line(self, claim: Claim) -> str:
        table, chance = self.tables.get(f"{BOAST}-{claim.occasion}"), self._chance(claim.occasion)
        if not (table and table.lines):
            return ""
        words = words_for(self.game, self.boss, claim.target, claim.friend)
        many = claim.amount * self._chance("inflation").pick(_INFLATIONS)
        if claim.occasion != "odds":
            # Even a boss does not claim to have felled more than there were.
            many = many * chance.between(30, 95) // 100
        words |= {"foes": self.finder.commonest_foes, "many": f"{many:,}"}
        return fill(chance.pick(table.lines), words)
