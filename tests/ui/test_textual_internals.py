"""Only one module may lean on what Textual keeps private, so an upgrade has one place to break."""

import ast
import inspect
import re
import string
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

import pytest
from textual.message_pump import MessagePump

import goblinhorde.ui
from goblinhorde.presenter.key_names import standard_name
from tests.ui.support import key_event

MODULES = [
    import_module(found.name)
    for found in walk_packages(goblinhorde.ui.__path__, "goblinhorde.ui.")
    if found.name != "goblinhorde.ui.textual_internals"
]


@cache
def private_names(kind):
    """The methods of a class, and the attributes that they touch on `self`."""
    return set(
        re.findall(r"(?:^    (?:async )?def |self\.)(_[a-z]\w*)", inspect.getsource(kind), re.M)
    )


def test_no_other_module_imports_a_private_part_of_textual():
    imported = {
        f"{node.module}.{name.name}"
        for module in MODULES
        for node in ast.walk(ast.parse(inspect.getsource(module)))
        if isinstance(node, ast.ImportFrom)
        for name in node.names
    }
    assert "textual.widget.Widget" in imported
    assert not [one for one in imported if one.startswith("textual") and "._" in one]


@pytest.mark.slow
def test_no_other_class_uses_or_shadows_a_private_name_of_its_textual_base():
    ours = [
        kind
        for module in MODULES
        for kind in vars(module).values()
        if inspect.isclass(kind)
        and issubclass(kind, MessagePump)
        and kind.__module__ == module.__name__
    ]
    shared = {
        f"{kind.__name__}.{name}"
        for kind in ours
        for base in kind.__mro__
        if base.__module__.startswith("textual")
        for name in private_names(kind) & private_names(base)
    }
    assert ours and not shared


@pytest.mark.parametrize("mark", string.punctuation.replace(",", ""))
def test_the_key_map_knows_textuals_name_for_each_mark(mark):
    assert standard_name(f"ctrl+{key_event(mark).key}") == standard_name(f"ctrl+{mark}")
