"""Questions that are answered without being put: by the player's standing word, or as plain."""

from collections.abc import Iterable, Mapping

from attrs import frozen

from goblinhorde.model.forecasts import Prompt
from goblinhorde.model.scene_kinds.battle import Battle
from goblinhorde.model.state import Game
from goblinhorde.model.topics import ASK, COMPUTER, TOPICS, USUAL, TopicId
from goblinhorde.rules.engine.parts.terms import Terms
from goblinhorde.rules.engine.resolution import Question
from goblinhorde.tactics.valuation import best_choice, poor_buy

# However long the odds, a boss's skin is the player's to gamble with.
GRAVE: tuple[TopicId, ...] = ("harm", "saving-reroll")
# Asking to be offered luck on any roll is asking for all of these.
_ROLLS: tuple[TopicId, ...] = ("reroll", "saving-reroll", "invocation")


@frozen
class StandingAnswer:
    topic: TopicId
    policy: str
    # It is kept in the settings. Otherwise it ends with the fight.
    for_good: bool = False


def settings_for(answers: Iterable[StandingAnswer]) -> dict[str, str | None]:
    """The changes to the settings that keep those which are for good."""
    kept = (one for one in answers if one.for_good)
    return {f"answers.{one.topic}": None if one.policy == USUAL else one.policy for one in kept}


def topics_under(terms: Terms) -> dict[TopicId, str]:
    """Each kind of question that a ruleset asks, with its title."""
    return {id: terms.fill(one.title) for id, one in TOPICS.items() if id not in terms.never_asked}


def policies_under(terms: Terms, topic: TopicId) -> dict[str, str]:
    policies = TOPICS[topic].policies.items()
    return {id: one.words for id, one in policies if f"{topic}.{id}" not in terms.never_asked}


class StandingAnswers:
    def __init__(self) -> None:
        # As the settings have them.
        self.for_good: Mapping[TopicId, str] = {}
        self.this_fight: dict[TopicId, str] = {}
        # One answer for a run of like questions, such as whether each boss rushes.
        self.all_round: dict[Question, str] = {}

    def policy(self, topic: TopicId) -> str:
        return self.this_fight.get(topic) or self.for_good.get(topic, USUAL)

    def give(self, answer: StandingAnswer) -> None:
        """One that is for good is for the caller to put in the settings."""
        withdrawn = answer.policy == USUAL
        if not (withdrawn or answer.for_good):
            self.this_fight[answer.topic] = answer.policy
        elif not (withdrawn and answer.for_good):
            self.this_fight.pop(answer.topic, None)

    def end_fight(self) -> None:
        self.this_fight.clear()
        self.all_round.clear()

    def answer(self, view: Game, question: Question, prompt: Prompt) -> str:
        """The choice to make in the player's name, or nothing if the question is to be put."""
        if prompt.topic is None or not isinstance(view.scene, Battle):
            return ""
        offered, policy = [choice.id for choice in prompt.choices], self.policy(prompt.topic)
        if policy == COMPUTER:
            return best_choice(view, view.figures[question.who], prompt).id
        wanted = (self.all_round.get(question), *TOPICS[prompt.topic].policies[policy].choices)
        if choice := next((id for id in wanted if id in offered), ""):
            return choice
        return "" if policy == ASK else _plain_answer(view, question, prompt)


def _plain_answer(view: Game, question: Question, prompt: Prompt) -> str:
    """It never spends luck."""
    if prompt.topic in _ROLLS and view.options.luck_prompts == "always":
        return ""
    if prompt.obvious or prompt.topic in GRAVE:
        return prompt.obvious
    return prompt.choices[-1].id * poor_buy(view, view.figures[question.who], prompt)
