"""Working out a marked angle step by step, with a reason for each step."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import wraps

from examloom_contracts.checks import Solutions, Value
from examloom_contracts.figures import Plane
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say
from examloom_designer.skills.shapes.sketch import degrees

_GREEK = {"α": "alpha", "β": "beta", "γ": "gamma"}
_REASONS_FROM = 6


def letters(draw: Draw) -> Sequence[str]:
    """For the angle that is asked for, and for two on the way to it."""
    return tuple(_GREEK) if draw.pupils.locale == "de-DE" else ("x", "y", "z")


def fact(letter: str) -> str:
    return f"@{_GREEK.get(letter, letter)}"


def size(draw: Draw, low: int, high: int) -> int:
    """Never so near a right angle that it looks like one."""
    step = 5 if draw.easy else 1
    return draw.integer(low + -low % step, high, step=step, without=range(84, 97))


def because(reason: str, maths: str) -> Line:
    return Line(maths, say=Say(f"reasons.{reason}"))


def _with_its_reason(step: Line) -> Line:
    """Where reasons are asked for, the rubric asks for them too."""
    return replace(step, credit=Say("with_reason", step=step.maths)) if step.say and step.maths else step


def sought(
    draw: Draw,
    figure: Plane,
    result: int,
    steps: Sequence[Line],
    wrong: Mapping[str, int],
    given: Say | None = None,
) -> Problem:
    """The check measures the marked angle in the figure, whose other angles must fit their labels."""
    letter = letters(draw)[0]
    with_reasons = draw.pupils.grade >= _REASONS_FROM and len(steps) > 1
    return Problem(
        instruction=Say("find" if with_reasons else "how_large", wanted=letter),
        prompt=given,
        answer=degrees(result),
        check=Value(expression=fact(letter)),
        steps=[_with_its_reason(step) for step in steps] if with_reasons else steps,
        mistakes=[Mistake(name, degrees(each)) for name, each in wrong.items() if 0 < each < 360],
        statement=Say("so_size" if given else "is_size"),
        figure=figure,
    )


def without_reasons(source: Callable[[Draw], Problem]) -> Callable[[Draw], Problem]:
    """For a choice, which leaves no room to give them."""

    @wraps(source)
    def ticked(draw: Draw) -> Problem:
        return replace(source(draw), instruction=Say("how_large", wanted=letters(draw)[0]))

    return ticked


def term(factor: int, x: int, angle: int) -> str:
    """In x, and worth that angle."""
    rest = angle - factor * x
    multiple = f"{factor}x" if factor > 1 else "x"
    return f"{multiple} {'+' if rest > 0 else '-'} {abs(rest)}°" if rest else multiple


def by_equation(
    figure: Plane, statement: str, steps: Sequence[Line | str], x: int, given: Say | None = None
) -> Problem:
    return Problem(
        instruction=Say("solve"),
        prompt=given,
        answer=f"x = {x}°",
        check=Solutions(statements=(statement,), constants=("180",)),
        steps=[*steps, f"x = {x}°"],
        figure=figure,
    )
