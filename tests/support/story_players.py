"""Ways of making an adventure's story choices. Battles, luck and rests are left to `cunning`."""

from typing import get_args

from goblinhorde.core.chance import Stream
from goblinhorde.model import commands as cmd
from goblinhorde.model.vocabulary import Trait
from goblinhorde.presenter.improvising import aim_rows, trait_rows
from goblinhorde.rules.decide import waiting_question
from goblinhorde.rules.scenes.consulting import consultations
from goblinhorde.rules.scenes.improvising import AIMS, aim_refusal, can_improvise
from goblinhorde.rules.scenes.ways import QUICK
from goblinhorde.tactics.cunning_player import choose

ODD_WORDS = ("Sing at it", "[b]{name}[/b] *x* </script>", "鬼 \\ {term:Benny}", "Two\nlines")


def story_choices(view):
    """Without the preparations for a roll, which are a matter of luck."""
    question = waiting_question(view)
    prompt = question and question.prompt(view)
    plain = (one for one in prompt.choices if ":" not in one.id) if prompt else ()
    return list(plain) if prompt and prompt.unadvised else []


def at_random(seed):
    dice = Stream(seed, "story")

    def player(view):
        choices = story_choices(view)
        return cmd.Answer(dice.pick(choices).id) if choices else choose(view)

    return player


def best_odds(view):
    """Where no odds are shown, it chooses as well as it can."""
    shown = [one for one in story_choices(view) if one.chances and one.id != "listen"]
    if not shown:
        return choose(view)
    best = max(shown, key=lambda one: (one.chances[0][1], one.gain))
    usual = choose(view)
    return usual if usual.choice.startswith(("invoke:", "dangle:")) else cmd.Answer(best.id)


def always_improvising(view):
    """Once in each scene: to get past it if that can be done, and with the likeliest trait."""
    if can_improvise(view) and not any("tried:" in one for one in view.scene.passed):
        rows = {aim: row for aim, row in aim_rows(view).items() if not row.refusal}
        if rows:
            aim = "past" if "past" in rows else max(rows, key=lambda aim: rows[aim].chances[0][1])
            return cmd.Improvise("Something else", next(iter(trait_rows(view, aim))), aim)
    return choose(view)


def anything_goes(seed):
    """Every sort of answer, improvisation and question, at random."""
    dice = Stream(seed, "anything")

    def player(view):
        aims = [aim for aim in AIMS if not aim_refusal(view, aim)] if can_improvise(view) else []
        if aims and not dice.below(4):
            return cmd.Improvise(dice.pick(ODD_WORDS), dice.pick(get_args(Trait)), dice.pick(aims))
        if (asks := list(consultations(view))) and not dice.below(4):
            return cmd.ConsultOracle(dice.pick(asks))
        question = waiting_question(view)
        if not (question and (prompt := question.prompt(view)).unadvised):
            return choose(view)
        quick = [one for one in prompt.choices if one.id.startswith(QUICK)]
        choice = dice.pick(quick or prompt.choices)
        return cmd.Answer(choice.id, dice.pick(ODD_WORDS) * choice.takes_text)

    return player
