"""The one way in which the game says no."""


class Refusal(Exception):
    """An illegal command or request. The message says why, and nothing has changed."""
