import pytest

from goblinhorde.presenter.keys import SHORTCUTS, KeyMap
from goblinhorde.rules.engine.ruleset import ruleset_named


def test_no_two_actions_share_a_key_to_begin_with():
    assert KeyMap({}).faults == []


def test_every_shortcut_that_the_rules_name_has_a_key():
    named = {
        getattr(one, "shortcut", "") for one in ruleset_named("savage").actions.techniques.values()
    }
    assert named - {""} <= set(SHORTCUTS)


def test_a_remapped_action_loses_its_old_key_and_takes_another_actions():
    keys = KeyMap({"left": "h, Left", "hold": "H", "undo": "ctrl+z", "help": "/"})
    pressed = ("h", "left", "H", "ctrl+z", "u")
    assert [keys.action(key) for key in pressed] == ["left", "left", "hold", "undo", ""]
    assert (keys.action("slash", "/"), keys.action("question_mark", "?")) == ("help", "")
    assert keys.faults == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"undoo": "k"}, "keys.undoo: there is no such action (did you mean 'undo'?)"),
        ({"undo": "backspaec"}, "no key called 'backspaec' (did you mean 'backspace'?)"),
        ({"undo": " "}, "keys.undo: name at least one key"),
        ({"log": "k", "undo": "k"}, "keys.undo: 'k' has already been given to another action"),
        ({"left": "h"}, "keys: 'hold' is left with no key"),
    ],
)
def test_a_bad_change_is_reported_and_undo_keeps_its_key(changes, fault):
    keys = KeyMap(changes)
    assert len(keys.faults) == 1 and fault in keys.faults[0]
    assert keys.action("u") == "undo"


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("ctrl+i", "a terminal sends 'ctrl+i' as 'tab'"),
        ("Ctrl+M", "a terminal sends 'ctrl+m' as 'enter'"),
        ("ctrl+j", "a terminal sends 'ctrl+j' as 'enter'"),
        ("ctrl+h", "a terminal sends 'ctrl+h' as 'backspace'"),
        ("ctrl+[", "a terminal sends 'ctrl+[' as 'escape'"),
        ("shift+1", "what 'shift+1' types depends on the keyboard"),
        ("<any>", "there is no key called '<any>'"),
        ("ctrl+ctrl+q", "the key 'ctrl+q' always quits"),
    ],
)
def test_a_key_that_cannot_fire_is_refused_with_its_cause_and_costs_no_other(key, cause):
    keys = KeyMap({"undo": f"{key}, U", "log": "L"})
    assert len(keys.faults) == 1 and keys.faults[0].startswith(f"keys.undo: {cause}")
    assert [keys.action(one) for one in ("U", "L", "tab", "enter", "escape")] == [
        "undo", "log", "next", "confirm", "menu",
    ]  # fmt: skip


def test_two_spellings_of_a_key_are_one_key():
    keys = KeyMap({"log": "K", "undo": "shift+k"})
    assert keys.faults == ["keys.undo: 'K' has already been given to another action"]
