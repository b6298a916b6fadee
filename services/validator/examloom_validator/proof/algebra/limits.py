"""How the engine gives up: it never guesses, and no input makes it work for long."""

import threading

ALLOWANCE = 60_000
"""Elementary operations for one part or one formula. A hard school task takes a few thousand."""


class Undecided(Exception):
    """The engine cannot tell. Nothing that depends on this is proved."""


class Undefined(Undecided):
    """There is no such value: a division by zero, the root of a negative number."""


GIVING_UP = (Undecided, ValueError, ArithmeticError, LookupError, TypeError, RecursionError)
"""What nonsense in a formula can raise, down in a function that was not written for it."""


class _Effort(threading.local):
    left = ALLOWANCE


_effort = _Effort()


def renew_allowance() -> None:
    _effort.left = ALLOWANCE


def spend(operations: int) -> None:
    _effort.left -= operations
    if _effort.left < 0:
        raise Undecided("the calculation is too long")
