"""The rows of the battle's menu that give, list and withdraw standing answers."""

from goblinhorde.model.topics import ASK, COMPUTER, TOPICS, USUAL, TopicId
from goblinhorde.presenter.battle.intent import Intent
from goblinhorde.presenter.driver import Driver
from goblinhorde.presenter.standing_answers import (
    GRAVE,
    StandingAnswer,
    policies_under,
    topics_under,
)
from goblinhorde.rules.engine.ruleset import rules_of

_SPANS = {False: "in this fight", True: "for good"}
_WITHDRAWING = "Withdraw it under Standing answers, in this menu."


def _rows(driver: Driver, topic: TopicId, policies: list[str], *, for_good: bool) -> list[Intent]:
    terms = rules_of(driver.view).terms
    return [
        Intent(
            title=f"{policies_under(terms, topic)[policy]}, {_SPANS[for_good]}",
            detail=f"{topics_under(terms)[topic]}, for every boss. {_WITHDRAWING}",
            standing=(StandingAnswer(topic, policy, for_good),),
        )
        for policy in policies
    ]


def _either_span(driver: Driver, topic: TopicId, policies: list[str]) -> list[Intent]:
    return [row for good in _SPANS for row in _rows(driver, topic, policies, for_good=good)]


def _all_but_harm(driver: Driver) -> list[Intent]:
    topics = [one for one in topics_under(rules_of(driver.view).terms) if one not in GRAVE]
    return [
        Intent(
            title=f"Leave all but harm to the computer, {span}",
            detail=f"You are asked only when a boss is about to be hurt. {_WITHDRAWING}",
            standing=tuple(StandingAnswer(topic, COMPUTER, for_good) for topic in topics),
        )
        for for_good, span in _SPANS.items()
    ]


def for_the_question(driver: Driver) -> list[Intent]:
    """Only those that would answer the question on show."""
    prompt = driver.prompt
    if not (prompt and prompt.topic):
        return []
    offered, policies = {choice.id for choice in prompt.choices}, TOPICS[prompt.topic].policies
    fitting = [
        id
        for id in policies_under(rules_of(driver.view).terms, prompt.topic)
        if id not in (USUAL, ASK)
        if not policies[id].choices or offered.intersection(policies[id].choices)
    ]
    wholesale = [] if prompt.topic in GRAVE else _all_but_harm(driver)
    return [
        Intent(
            title="Stop asking this…",
            detail="A standing answer to this kind of question, for this fight or for good.",
            kind="menu",
            rows=(*_either_span(driver, prompt.topic, fitting), *wholesale),
        )
    ]


def _withdrawals(driver: Driver) -> list[Intent]:
    standing, terms = driver.standing, rules_of(driver.view).terms
    return [
        Intent(
            title=f"Withdraw: {title}: {TOPICS[topic].policies[policy].words}, {_SPANS[for_good]}",
            standing=(StandingAnswer(topic, USUAL, for_good),),
        )
        for topic, title in topics_under(terms).items()
        for for_good, given in ((False, standing.this_fight), (True, standing.for_good))
        if (policy := given.get(topic, USUAL)) != USUAL
    ]


def all_of_them(driver: Driver) -> Intent:
    """Those that stand come first, and then each kind of question."""
    terms, given = rules_of(driver.view).terms, _withdrawals(driver)
    everything = tuple(answer for row in given for answer in row.standing)
    withdraw_all = Intent(title="Withdraw them all", standing=everything)
    topics = (
        Intent(
            title=f"{title}…",
            detail=f"Now: {TOPICS[topic].policies[driver.standing.policy(topic)].words}.",
            kind="menu",
            rows=tuple(_either_span(driver, topic, [*policies_under(terms, topic)][1:])),
        )
        for topic, title in topics_under(terms).items()
    )
    return Intent(
        title=f"Standing answers{f' ({len(given)})' * bool(given)}…",
        detail="Which questions are answered for you, and how.",
        kind="menu",
        rows=(*[withdraw_all] * (len(given) > 1), *given, *_all_but_harm(driver), *topics),
    )
