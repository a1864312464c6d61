"""Help: how a turn goes, what the map shows, and the keys as they are now mapped."""

from collections.abc import Iterator

from textual.content import Content

from goblinhorde.core.text import fill
from goblinhorde.presenter import keys
from goblinhorde.presenter.battle import picture
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.ruleset import Ruleset, ruleset_named, ruleset_names
from goblinhorde.rules.engine.technique import NamedManeuver
from goblinhorde.ui.screens.text_screen import TextScreen
from goblinhorde.ui.widgets.text import BLANK, stacked, styled

_TURN = (
    "Point with the arrows or {next}. The line under the map says what {confirm} will do, and the"
    " odds: attack a foe, walk to a square, use a door or grab the loot, or steer one of the gang.",
    "When the boss has acted, the cursor rests on the boss and the gang's plan is drawn on the map."
    " One more {confirm} carries it out and ends the turn.",
    "{menu} opens a menu of everything else. With a mouse, click to point, click again to commit,"
    " and right-click for the menu. Every move is saved as it is made.",
    "Stuck? {hint} gives a hint, and {threats} shows where the foes can strike. {finish} has the"
    " computer finish the fight, until a boss is in danger or you press a key.",
)
_ADVENTURE = (
    "An adventure is a string of scenes. Outside a battle, the board at the top shows how the scene"
    " stands, and a question waits at the bottom: each choice has its odds, and the line beneath"
    " names every modifier. {invoke} points at {term:a Hindrance} that could be invoked for the"
    " roll, and {hint} at the best answer. {trick} tries something of your own.",
    "Facts that you pick up open ways and help in the last scene. Trouble rises with noise and"
    " failure, and makes everything harder. Both are shown under the party. The menu has more.",
    "{journal} opens the oracle and the journal, in any scene and in lone skirmishes too. At the"
    " end you may pick Advances and keep each boss; until you do, no boss file is touched.",
)
_LEGEND = (
    ("@  g1 &1 &a", "$goblin", "Your boss, the gang, their pets, and any other friend"),
    ("@2 2a 2b", "$goblin", "One of several bosses, and that boss's gang"),
    ("s1 K", "$foe", "Foes"),
    ("s1! _ # z <", "$foe", "{term:Shaken}, prone, held, unaware, fleeing; in italics too"),
    (f"<> K◂ {picture.REACH}", "$gold", "The cursor on the ground and on a figure; within reach"),
    (f"→ {picture.STOP}  s1*", "$gold", "The path and its end; a foe who will get a free attack"),
    (f"→1 s1{picture.BLAST}", "$goblin", "Where a gang member will go; whom the gang will attack"),
    (
        f"{picture.HEADED}1 g1{picture.BLAST}",
        "$foe",
        "Where a foe will probably go; whom the foes will attack",
    ),
    (picture.BLAST, "$fire", "A blast"),
    (f"•2 •{picture.SHOT}", "$funny", "Threats within reach: two foes can close in; only shots"),
    (f"·{picture.MENACE}", "$funny", "Threats further off: some foe can close in"),
    (f"{picture.PRIZE}  {picture.ITEM}", "$gold", "The objective; something dropped"),
    (
        f"{picture.FALLEN_GOBLIN}  {picture.FALLEN_FOE}  {picture.RUMOUR}",
        "$faint",
        "A fallen goblin; a fallen foe; where a foe was last seen",
    ),
)
_REPLAY = (
    "{confirm} plays and pauses. {left} and {right} step by an action, {up} and {down} by a round,"
    " and {page_up} and {page_down} by a scene. Click or drag along the timeline. {next} points at"
    " a figure, {inspect} inspects it, and {unfold} unfolds the dice. {menu} lists the rest."
)
_GROUPS = {
    "Keys": keys.GENERAL,
    "The gang and the turn": keys.GANG,
    "A helping hand": keys.ASSISTANCE,
    "Shortcuts": keys.SHORTCUTS,
}


class HelpScreen(TextScreen):
    def __init__(self, key_map: keys.KeyMap, rules: Ruleset, *, replay: bool = False) -> None:
        """From a replay, what is about replays comes first."""
        parts = _playing(key_map, rules), _replays(key_map, rules)
        first, second = reversed(parts) if replay else parts
        super().__init__("Help", stacked([*first, *second]))


def _playing(key_map: keys.KeyMap, rules: Ruleset) -> Iterator[Content]:
    for paragraph in _TURN:
        yield from (BLANK, Content(fill(paragraph, key_map.blanks)))
    yield from (BLANK, styled("Adventures", "bold $gold"))
    yield from (
        Content(fill(rules.terms.fill(paragraph), key_map.blanks)) for paragraph in _ADVENTURE
    )
    yield from (BLANK, styled("The map", "bold $gold"))
    for glyphs, ink, meaning in _LEGEND:
        yield Content.assemble((f"  {glyphs:14}", f"bold {ink}"), rules.terms.fill(meaning))
    yield from _keys(key_map, rules, _GROUPS | {"In a saga, between fights": keys.SAGA})


def _timeline(terms: Terms) -> list[tuple[str, str, str]]:
    marks = terms.sentence("timeline.marks", "J  Y")
    meaning = terms.sentence("timeline.meaning", "A Joker; where a branch was taken over")
    return [
        (f"{picture.FALLEN_GOBLIN}  {picture.FALLEN_FOE}", "$foe", "A goblin falls; a foe falls"),
        (marks, "$funny", meaning),
        ("┃  2", "$gold", "A scene begins; a round begins"),
        ("▾  •", "$gold", "A match; a moment of the figure that you follow"),
        ("?  ◆", "$water", "On the graph of your chance: a costly choice; a turning point"),
    ]


def _replays(key_map: keys.KeyMap, rules: Ruleset) -> Iterator[Content]:
    yield from (
        BLANK,
        styled("Replays", "bold $gold"),
        Content(fill(_REPLAY, key_map.blanks)),
    )
    yield BLANK
    for glyphs, ink, meaning in _timeline(rules.terms):
        yield Content.assemble((f"  {glyphs:14}", f"bold {ink}"), meaning)
    yield from _keys(key_map, rules, {"Keys in a replay": keys.REPLAY, "Saves": keys.SAVES})


def _shortcuts(rules: Ruleset) -> set[str]:
    techniques = rules.actions.techniques.values()
    return {one.shortcut for one in techniques if isinstance(one, NamedManeuver)}


def _keys(
    key_map: keys.KeyMap, rules: Ruleset, groups: dict[str, dict[str, keys.Action]]
) -> Iterator[Content]:
    every = (_shortcuts(ruleset_named(name)) for name in ruleset_names())
    unused = set[str]().union(*every) - _shortcuts(rules)
    for heading, group in groups.items():
        yield from (BLANK, styled(heading, "bold $gold"))
        for name in group:
            if name in unused:
                continue
            pressed = ", ".join(key_map.captions(name))
            yield Content.assemble(
                (f"  {pressed:13} ", "bold"), keys.key_meaning(rules.terms, name)
            )
