"""What can be wrong with a lesson's tips."""

import re
from collections.abc import Iterator
from textwrap import wrap

from goblinhorde.core.text import did_you_mean, fill, join
from goblinhorde.model.scenario import Scenario
from goblinhorde.model.tips import ASKED, KEY_BLANKS, TIP_COLUMNS, TIP_LINES, Tip
from goblinhorde.model.topics import TOPICS
from goblinhorde.rules.engine.ruleset import ruleset_named, ruleset_names

# With hyphens, which the settings use in the same names, and which would never be filled.
_BLANK = re.compile(r"\{([\w-]+)\}")
# Most keys are one letter. The screen makes room for a tip that a longer name stretches.
_KEYS = dict.fromkeys(KEY_BLANKS, "x") | {"confirm": "Enter", "next": "Tab", "menu": "Esc"}


def tip_flaws(scenario: Scenario) -> Iterator[str]:
    for number, tip in enumerate(scenario.tips, 1):
        yield from (f"tip {number} {flaw}" for flaw in dict.fromkeys(_flaws(tip)))
    if scenario.tips and not scenario.bosses:
        yield "it has `tips`, and so needs `bosses` to give them to"


def _flaws(tip: Tip) -> Iterator[str]:
    names = ruleset_names()
    for name in (name for name in tip.text_for if name not in names):
        yield f"is for rules called {name!r}, and there are none{did_you_mean(name, names)}"
    policies = TOPICS[ASKED[tip.when]].own.values() if tip.when in ASKED else ()
    answers = list(dict.fromkeys(id for policy in policies for id in policy.choices))
    if tip.answer and not answers:
        yield f"has an `answer`, but {tip.when} is not a question"
    elif tip.answer and tip.answer not in answers:
        yield f"cannot point at {tip.answer!r}: use {join(answers, 'or')}"
    texts = {name: tip.text_for.get(name, tip.text).strip() for name in names}
    given = [ruleset_named(name) for name in names if texts[name]]
    if not given:
        yield "needs a `text`"
    elif all(ASKED.get(tip.when) in rules.terms.never_asked for rules in given):
        yield f"waits for {tip.when}, which never comes under the rules that it has a text for"
    for name, text in texts.items():
        for blank in (blank for blank in _BLANK.findall(text) if blank not in KEY_BLANKS):
            yield f"has {{{blank}}}, which is not a key of a fight{did_you_mean(blank, KEY_BLANKS)}"
        shown = fill(ruleset_named(name).terms.fill(" ".join(text.split())), _KEYS)
        if (lines := len(wrap(shown, TIP_COLUMNS))) > TIP_LINES:
            yield f"takes {lines} lines of {TIP_COLUMNS} columns, and there is room for {TIP_LINES}"
