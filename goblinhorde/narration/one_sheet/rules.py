"""The rules that a printed adventure calls for, each in a few sentences."""

from collections.abc import Iterator

from goblinhorde.core.text import fill
from goblinhorde.model import adventure_defs as defs
from goblinhorde.model.adventure_defs import AdventureDef, Upshot
from goblinhorde.model.options import Options
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.ruleset import ruleset_named
from goblinhorde.rules.scenes import (
    ambush,
    armies,
    mass_battle,
    omens,
    parley,
    rest,
    task,
)
from goblinhorde.rules.scenes import quick_skirmish as quick
from goblinhorde.rules.scenes.roll_question import token_rule

_ENDINGS = {
    True: "At the end the pursuers catch the quarry if they are ahead.",
    False: "Quarry that has not been stopped by the end escapes.",
}
_KINDS = {
    "battle": (
        "Battle",
        "Fight it on the map; a square is one inch. A side that is surprised or ambushed"
        " {surprise}. If the goblins run, or a foe that they came to fell does, a chase follows."
        " Goblins who ran have failed the scene, and if they are caught each boss"
        " {term:takes a wound} and loses a goblin.",
    ),
    "task": (
        "Task",
        f"{task.SUCCESSES} successes in {task.ROUNDS} rounds; {{term:a raise}} counts two. Each"
        " round draw a card: a Club is -2, and failing then wrecks it. Work steadily, carefully"
        " (+2, one success at most) or recklessly (successes double, a failure loses one). A"
        " goblin can cancel a Club, and goes down if the roll fails. Other bosses add +1, or +2 on"
        f" {{term:a raise}}, by making the same roll, up to +{task.MOST_HELP}.",
    ),
    "quick-skirmish": (
        "Quick skirmish",
        f"To strike, the foes roll a d6 for each token, up to {quick.FRONT} for each boss: each"
        f" {quick.HITS_ON} or more fells a goblin or, with none, {{wounds_a_boss}}. They strike"
        " once to begin with: twice if they ambush, and not at all if surprised. Each round each"
        f" boss rolls {{attack}}, plus goblins less tokens (at most {quick.MOST_ODDS} either way),"
        " and each gang makes a group {term:Fighting} roll. {tokens}, and then the foes strike."
        f" They break at one token in {quick.BREAK_AT}, to the nearest. A boss may go all out for"
        f" +2, but the foes then hit on {quick.HITS_ON - 1}. Flight starts a chase.",
    ),
    "ambush": (
        "Ambush",
        f"Draw {ambush.DRAWN} traps and try to prepare {ambush.PREPARED}; each boss after the"
        " first adds one to both. {term:A raise} adds a d6 to the damage. Spring each on the foes"
        " of your choice. It succeeds if any is {term:Shaken} or worse, and they reach the next"
        " fight the worse for it: {term:a Wild Card} {term:wounded}, a felled {term:Extra} not at"
        " all, and any other Fatigued.",
    ),
    "parley": (
        "Parley",
        f"{parley.EXCHANGES} exchanges. A success adds 1 to the margin, and {{term:a raise}} 2; a"
        " lie adds one more, but loses 1 if it fails. A pitch that has been heard before is at -1."
        f" A margin of {parley.DEAL} is a deal, and {parley.BARGAIN} a bargain at once.",
    ),
    "mass-battle": (
        "Mass battle",
        "Each round each boss may wade in with an attack roll: a failure costs 4d6 damage, a"
        " success 3d6 and is +1 to command, and {term:a raise} 2d6 and is +2, up to"
        f" +{armies.MOST_SALLIES} in all. The goblins advance, charge (+2 to both sides) or dig in"
        " (-2 to both). Each commander rolls, at +1 for each token of lead, and the enemy at"
        f" +{armies.DRILL} more. {{tokens}} ({armies.MOST_LOSSES} at most). A side that lost any"
        " rolls {term:Spirit}, less those tokens; each boss who hung back is +1, up to"
        f" +{armies.MOST_SHOUTS}. Failing costs another token, or the battle if no more than a"
        f" third are left. After {mass_battle.NIGHTFALL} rounds the goblins win only if they lead.",
    ),
    "hazard": ("Hazard", "Pick one approach. One boss rolls for everybody."),
    "interlude": (
        "Interlude",
        "Draw a card: Clubs is a tale of tragedy, Spades of victory, Hearts of love and Diamonds of"
        " desire. The boss who tells it earns {term:a Benny}.",
    ),
}
_ROAD = (
    "{term:Wounds}, Fatigue, gang and gear carry over. Take one breather: {term:mend a wound},"
    f" shake off Fatigue, regain {rest.POWER_POINTS} Power Points or recruit a goblin. A second"
    " alerts the foes. Alerted foes are awake in the next fight, cannot be surprised, and are one"
    " more. If the last scene is no fight, whatever was in store for one is +1 or -1 to its rolls,"
    f" at most {omens.MOST_SWAY} either way."
)
_LOOT = (
    "After a fight is won, or where a scene gives loot, roll {term:Notice}: a knick-knack, and on"
    " {term:a raise} a piece of the loot as well."
)
_PEDLAR = (
    "Roll {term:Persuasion} or {term:Intimidation}. A success takes one knick-knack off every"
    " price, and {term:a raise} two, down to one."
)


def upshots_in(adventure_def: AdventureDef) -> set[Upshot]:
    found: set[Upshot] = set()
    for scene_def in adventure_def.scenes.values():
        found.update(scene_def.success.upshots, scene_def.failure.upshots)
        if isinstance(scene_def, defs.ParleyDef):
            found.update(scene_def.bargain)
        for approach in scene_def.approaches if isinstance(scene_def, defs.HazardDef) else ():
            found.update(approach.prize, approach.price)
    return found


def _clauses(terms: Terms) -> dict[str, str]:
    return {
        "surprise": terms.sentence("sheet.surprise", "must roll Notice to act in the first round"),
        "wounds_a_boss": terms.sentence("sheet.wounds-a-boss", "wounds a boss"),
        "attack": terms.sentence("sheet.attack-skill", "an attack skill"),
        "tokens": token_rule(terms),
    }


def rules_for(
    adventure_def: AdventureDef, options: Options, ruleset: str
) -> Iterator[tuple[str, str]]:
    kinds: set[str] = {scene_def.kind for scene_def in adventure_def.scenes.values()}
    if any(
        isinstance(scene_def, defs.BattleDef) and not scene_def.finale
        for scene_def in adventure_def.scenes.values()
    ):
        kinds.add("quick-skirmish")
    rules = ruleset_named(ruleset)
    terms, clauses = rules.terms, _clauses(rules.terms)
    for name, rule in (entry for kind, entry in _KINDS.items() if kind in kinds):
        yield name, fill(terms.fill(rule), clauses)
    if kinds & {"chase", "battle", "quick-skirmish"}:
        yield "Chase", f"{rules.scenes.chase_rules(options)} {_ENDINGS[options.chase_ending]}"
    yield "Between scenes", terms.fill(_ROAD)
    yield "Looting", terms.fill(_LOOT)
    if adventure_def.wares and "pedlar" in upshots_in(adventure_def):
        yield "Haggling", terms.fill(_PEDLAR)
