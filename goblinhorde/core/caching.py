"""Keeping what has been worked out."""

from typing import TYPE_CHECKING

__all__ = ["lazy"]

if TYPE_CHECKING:
    from functools import cached_property as lazy
else:

    class lazy:  # noqa: N801
        """`cached_property` without its lock, for short-lived values that have no slots."""

        def __init__(self, work_out):
            self._work_out, self.__doc__ = work_out, work_out.__doc__

        def __get__(self, owner, kind=None):
            if owner is None:
                return self
            value = owner.__dict__[self._work_out.__name__] = self._work_out(owner)
            return value
