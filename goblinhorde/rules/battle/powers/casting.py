"""Casting a power: who and what it can be aimed at, the roll, and the price."""

from collections.abc import Iterable

from attrs import evolve, frozen

from goblinhorde.core.dice import Damage
from goblinhorde.core.grid import Cell
from goblinhorde.core.refusal import Refusal
from goblinhorde.core.text import count
from goblinhorde.model import events as ev
from goblinhorde.model.commands import Cast
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Forecast, Label
from goblinhorde.model.rolls import Check, Modifier, Roll
from goblinhorde.model.state import Game
from goblinhorde.model.vocabulary import Tag
from goblinhorde.rules.battle import areas
from goblinhorde.rules.battle.afflictions import is_cure, kind_of, lapse
from goblinhorde.rules.battle.powers.effects import unleash
from goblinhorde.rules.battle.powers.spell import Spell, lay_out_blows, spell_of
from goblinhorde.rules.battle.powers.worth import forecast_lapse, forecast_spell
from goblinhorde.rules.battle.sight import make_noise
from goblinhorde.rules.battle.targets import engage, vet_enmity
from goblinhorde.rules.engine.resolution import AfterRoll, Resolution
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.engine.technique import NamedManeuver, Technique, vet_cell
from goblinhorde.rules.figures.checks import attempt
from goblinhorde.rules.figures.profile import profile

_EXPLOSION = Damage((6, 6))


def kept_up_by(game: Game, caster: Figure) -> int:
    everyone = game.figures.values()
    return sum(one.kept_up and one.caster == caster.id for f in everyone for one in f.conditions)


class CastTechnique(Technique[Cast]):
    kind = Cast.tag

    def offers(self, game: Game, actor: Figure, cell: Cell) -> Iterable[Cast]:
        for power in profile(game, actor).powers:
            for form in range(len(power.forms)):
                command = Cast(actor.id, cell, power.id, form)
                if _suits(game, spell_of(game, command)):
                    yield command

    def label(self, game: Game, command: Cast) -> Label:
        spell = spell_of(game, command)
        price = f", {count(spell.form.points, 'point')}" if spell.form.points else ""
        return Label(spell.name + price, spell.power.text, "special")

    def vet(self, game: Game, command: Cast) -> None:
        vet_cell(game, command.cell)
        actor = game.figures[command.actor]
        if command not in self.offers(game, actor, command.cell):
            raise Refusal(f"{actor.name} has no such power to use there.")
        spell = spell_of(game, command)
        power, points = spell.power, spell.form.points
        rules_of(game).actions.vet(actor, "cast", whole_turn=power.whole_turn)
        if points > actor.power_points:
            price = count(points, "Power Point")
            raise Refusal(f"{spell.name} needs {price}, and {actor.name} has {actor.power_points}.")
        if power.uses and actor.spent.count(f"power:{power.id}") >= power.uses:
            raise Refusal(f"{actor.name} has used up {power.name}.")
        if power.does == "summon" and spell.summons_too_many(game):
            raise Refusal(f"No more will answer {power.name} until some have fallen.")
        if power.target != "cone":
            areas.vet_range(game, actor, command.cell, spell.reach(game))
            areas.vet_open(game, command.cell)
        if power.target == "foe":
            vet_enmity(game, actor, game.occupants[command.cell])

    def forecast(self, game: Game, command: Cast) -> Forecast:
        spell = spell_of(game, command)
        return forecast_spell(game, spell, _check(game, spell))

    def perform(self, resolution: Resolution, command: Cast) -> None:
        spell = lay_out_blows(resolution.game, spell_of(resolution.game, command))
        check, power, target = (
            _check(resolution.game, spell),
            spell.power,
            spell.target(resolution.game),
        )
        rules_of(resolution.game).actions.take(
            resolution, command.actor, "cast", whole_turn=power.whole_turn
        )
        if spell.form.points:
            resolution.emit(ev.PowerPointsChanged(command.actor, -spell.form.points))
        if power.uses:
            resolution.emit(ev.Spent(command.actor, f"power:{power.id}"))
        other = target.id if target and target.id != command.actor else ""
        verb = "casts" if spell.form.points else "uses"
        telling = f"{{name}} {verb} {spell.name}{' on {target}' if other else ''}."
        resolution.emit(ev.Maneuvered(command.actor, spell.name, telling, other))
        if spell.hostile:
            make_noise(resolution, command.actor)
        attempt(resolution, check, ResolveCast(spell))
        if target and spell.hostile:
            engage(resolution, target.id)


def _suits(game: Game, spell: Spell) -> bool:
    caster, power = game.figures[spell.caster], spell.power
    target, affliction = spell.target(game), spell.form.affliction
    if power.target in ("area", "cone", "ground"):
        if power.does == "raise-dead":
            return spell.corpse(game) is not None
        if power.target == "ground":
            occupant = game.occupants.get(spell.cell)
            known = occupant and (occupant.seen or occupant.side == caster.side)
            return not known and game.board.safe(spell.cell)
        return spell.reach(game) == 0 if spell.cell == caster.cell else spell.reach(game) > 0
    if target is None or not spell.affects(game, target):
        return False
    if affliction and is_cure(affliction) and not target.has(kind_of(affliction)):
        return False
    if power.does == "heal" and not (target.wild_card and target.wounds):
        return False
    if power.target == "self":
        return target.id == caster.id
    return target.side == caster.side if power.target == "friend" else (
        target.side != caster.side and target.seen
    )  # fmt: skip


def _check(game: Game, spell: Spell) -> Check:
    rules, caster, power = rules_of(game), game.figures[spell.caster], spell.power
    arcana, target = profile(game, caster).arcana, spell.target(game)
    trait = power.trait or (arcana.skill if arcana else "spirit")
    tags: tuple[Tag, ...] = ("cast", *power.qualities)
    extra = [Modifier("powers kept up", -kept_up_by(game, caster))]
    if power.does == "heal" and target:
        extra.append(Modifier(f"the patient's {rules.terms['wounds']}", -target.wounds))
    if not spell.aimed:
        other = target if target and target.id != caster.id else None
        check = rules.checks.make(game, caster, trait, tags, other, extra, action=True)
        against = spell.resistance(game, other) if other else None
        return rules.checks.opposed(check, against) if against else check
    tags += ("attack", "ranged", "area") if power.target == "area" else ("attack", "ranged")
    check = rules.checks.shot(game, caster, trait, tags, spell.cell, power.range, extra)
    return evolve(check, dice=spell.form.bolts)


@frozen
class ResolveCast(AfterRoll):
    tag = "conjuring"
    spell: Spell

    def run(self, resolution: Resolution, roll: Roll) -> None:
        spell, caster = self.spell, resolution[self.spell.caster]
        arcana = profile(resolution.game, caster).arcana
        if arcana and not spell.power.trait and any(t.faces[0] == 1 for t in roll.throws):
            if arcana.backlash != "none":
                resolution.emit(ev.Remarked(caster.id, f"{spell.name} backfires on {caster.name}."))
            if arcana.backlash == "shaken":
                rules_of(resolution.game).harm.rattle(resolution, caster.id)
            elif arcana.backlash == "explodes":
                blow = rules_of(resolution.game).harm.plain_blow(
                    caster.id, _EXPLOSION, "A malfunction"
                )
                resolution.then(rules_of(resolution.game).harm.deal(blow))
        if roll.degree:
            unleash(resolution, spell, roll)
        elif spell.aimed and spell.power.target == "area":
            unleash(
                resolution, evolve(spell, cell=areas.drift(resolution, caster, spell.cell)), None
            )


class LetLapse(NamedManeuver):
    kind = "lapse"
    title = "Let powers lapse"
    text = "Free. Stop paying a Power Point a round for powers that have run their time."
    telling = "{name} stops concentrating."
    interruptible = False

    def available(self, game: Game, actor: Figure, target: Figure) -> bool:
        return bool(profile(game, actor).powers and kept_up_by(game, actor))

    def vet_on(self, game: Game, actor: Figure, target: Figure) -> None:
        """Anyone can stop, even when Shaken."""

    def forecast_on(self, game: Game, actor: Figure, target: Figure) -> Forecast:
        return forecast_lapse(game, actor)

    def perform_on(self, resolution: Resolution, actor: Figure, target: Figure) -> None:
        for figure in resolution.game.figures.values():
            for condition in figure.conditions:
                if condition.kept_up and condition.caster == actor.id:
                    lapse(resolution, figure, condition)
