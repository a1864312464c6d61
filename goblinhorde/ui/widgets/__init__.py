"""Widgets that any screen can use. None of them knows about battles."""
