"""Savage Worlds Deluxe, with the 2015 change to Shaken."""

from goblinhorde.rules.savage.ruleset import Savage

RULESET = Savage()
