"""The parts of a ruleset, as shared code sees them. A ruleset subclasses each."""
