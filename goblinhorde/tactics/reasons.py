"""Why a deed or an answer was picked, in one line, from the odds that it was picked by."""

from goblinhorde.core.text import capital, count, percent
from goblinhorde.model import commands as cmd
from goblinhorde.model.figure import Figure
from goblinhorde.model.forecasts import Choice, Prompt
from goblinhorde.model.state import Game
from goblinhorde.rules import legal
from goblinhorde.rules.battle.hits import friends_beside
from goblinhorde.rules.battle.interacting import use_of
from goblinhorde.rules.battle.stunt_words import effect_words
from goblinhorde.rules.engine.ruleset import rules_of
from goblinhorde.rules.figures.luck import luck_left
from goblinhorde.tactics.decisions import Decision
from goblinhorde.tactics.scoring import is_hiding
from goblinhorde.tactics.stunt_worth import lasting_worth, promise
from goblinhorde.tactics.threats import threats_to
from goblinhorde.tactics.valuation import is_decisive


def reason_for(game: Game, decision: Decision) -> str:
    command = decision.command
    if decision.why:
        return decision.why
    if isinstance(command, cmd.Interact):
        match use_of(game, game.figures[command.actor], command.cell):
            case "pick-up":
                return "It is a weapon worth having."
            case "smash":
                return "There is no short way round."
        return "This is what the goblins came for."
    if isinstance(command, cmd.DoStunt) and not decision.forecast.impacts:
        return effect_words(game, command.cell)
    if isinstance(command, cmd.Attack):
        return _attack(game, decision, game.figures[command.target])
    if is_hiding(command):
        return f"{_odds(decision)}, and the first attack from hiding has the Drop."
    if decision.forecast.exposure < 0:
        foes = count(len(threats_to(game, game.figures[command.actor])), "foe")
        return f"With {foes} about to attack, a guard is worth more than any blow."
    if not decision.forecast.chances:
        return decision.forecast.reason or legal.label(game, command).text
    if isinstance(command, cmd.Maneuver) and command.target and decision.forecast.ploy:
        return _ploy(game, decision, game.figures[command.target])
    return _effect(game, decision)


def reason_to_order(game: Game, command: cmd.GiveOrder) -> str:
    """For the orders that the cunning player gives: to use the ground, or to leave it be."""
    cell, side = command.order.cell, game.battle.units[command.unit].side
    if command.order.kind != "use":
        return "That errand is no longer worth the trip."
    if lasting_worth(game, side, cell) > 0 or promise(game, side, cell) > 0:
        return effect_words(game, cell)
    return "The foes are coming that way, and somebody should be ready."


def _odds(decision: Decision, place: int = 0) -> str:
    name, chance = decision.forecast.chances[place]
    return f'{percent(chance)} for "{name}"'


def _harm(decision: Decision) -> tuple[str, str]:
    """Such as "62%" and "wound": the last chance of an attack is the one that matters."""
    name, chance = decision.forecast.chances[-1]
    return percent(chance), name


def _attack(game: Game, decision: Decision, target: Figure) -> str:
    (odds, harm), plain = _harm(decision), decision.instead_of
    chance = f"{odds} to {harm} {target.name}"
    if others := len(decision.forecast.area):
        return f"{chance}, and it reaches {count(others, 'other')} too."
    if plain and _harm(plain)[1] != harm:
        return f"{chance}, when a plain attack has {' to '.join(_harm(plain))}."
    if plain and decision.forecast.chances[-1] <= plain.forecast.chances[-1]:
        return f"{chance}, and it should do more harm than a plain attack."
    if plain:
        risk = ": worth the lowered guard" if decision.forecast.exposure > 0 else ""
        return f"{chance}, up from {_harm(plain)[0]}{risk}."
    if is_decisive(game, target):
        return f"{chance}, on whom the fight turns."
    if target.rattled:
        return f"{chance}, who is already off balance."
    rules, actor = rules_of(game), game.figures[decision.command.actor]
    if isinstance(decision.command, cmd.Attack) and rules.actions.reckless_styles:
        wild = cmd.Attack(
            actor.id, target.id, decision.command.weapon, rules.actions.reckless_styles
        )
        if legal.allows(game, wild) and (foes := len(threats_to(game, actor))):
            return f"{chance}. With {count(foes, 'foe')} near, keep your guard up."
    return f"{chance}, the best to be had from here."


def _ploy(game: Game, decision: Decision, target: Figure) -> str:
    works = f"{percent(decision.forecast.chances[0][1])} to work on {target.name}"
    if (
        decision.instead_of
        and decision.instead_of.forecast.chances[-1][1] >= decision.forecast.chances[0][1]
    ):
        return f"{works}, and should do more than an attack."
    if decision.instead_of:
        return f"{works}; an attack has {' to '.join(_harm(decision.instead_of))}."
    if friends := friends_beside(game, game.figures[decision.command.actor], target):
        return f"{works}, with {count(friends, 'friend')} ready to follow up."
    return f"{works}, and no attack is worth more."


def _effect(game: Game, decision: Decision) -> str:
    """A power, a bomb, or help for a friend."""
    actor, forecast = game.figures[decision.command.actor], decision.forecast
    touched = [(game.figures[id], impact) for id, impact in forecast.impacts if impact]
    foes = [one for one, impact in touched if one.side != actor.side and impact > 0]
    helped = [one for one, impact in touched if one.side == actor.side and impact < 0]
    hurt = [one for one, impact in touched if one.side == actor.side and impact > 0]
    if foes and forecast.area:
        friends = count(len(hurt), "friend") if hurt else "no friend"
        return f"It catches {count(len(foes), 'foe')} and {friends}: {_odds(decision)}."
    if foes:
        odds = _odds(decision, -1 if forecast.blow else 0)
        return f"{odds} against {foes[0].name}, the best to be had."
    if helped:
        whom = helped[0].name if len(helped) == 1 else count(len(helped), "friend")
        return f"It does {whom} more good than any attack would: {_odds(decision)}."
    return f"It sets alight what must burn: {_odds(decision)}."


def reason_to_answer(game: Game, figure: Figure, prompt: Prompt, choice: Choice) -> str:
    if choice.reason:
        return choice.reason
    one, many = rules_of(game).terms.luck_name
    left = luck_left(game, figure)
    luck = f"the last {one}" if left == 1 else f"one of {left} {many}"
    if choice.costs_luck:
        return f"{_promise(choice)}: worth {luck}."
    others = (other for other in prompt.choices if other is not choice)
    rival = max(others, key=lambda other: other.gain, default=None)
    if rival is None:
        return "There is nothing else to choose."
    if rival.costs_luck and rival.gain > choice.gain:
        return f"{_promise(rival)}: not worth {luck}."
    if rival.gain <= 0 and choice.gain <= 0:
        return f'"{rival.title}" would gain nothing just now.'
    beats = "is as good as" if rival.gain == choice.gain else "should do better than"
    return f'{_promise(choice) + ", which" if choice.chances else "It"} {beats} "{rival.title}".'


def _promise(choice: Choice) -> str:
    odds = (f'{percent(chance)} for "{name}"' for name, chance in choice.chances[:2])
    return ", ".join(odds) or (choice.text or capital(choice.outcome) or choice.title).rstrip(".")
