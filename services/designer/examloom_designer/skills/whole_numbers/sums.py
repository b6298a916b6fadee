"""The plainest problems: a term to work out, a box to fill, and a row of numbers to complete."""

from collections.abc import Collection, Sequence

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import Mistake, Problem, Say, Steps


def calculation(term: str, result: int, steps: Steps = (), mistakes: Sequence[Mistake] = ()) -> Problem:
    return Problem(
        instruction=Say("calculate"),
        prompt=term,
        answer=result,
        check=Value(expression="@prompt"),
        steps=steps or [f"{term} = {result}"],
        mistakes=mistakes,
    )


def boxed(equation: str, missing: int, steps: Steps = (), mistakes: Sequence[Mistake] = ()) -> Problem:
    return Problem(
        instruction=Say("fill_box"),
        prompt=equation,
        answer=missing,
        check=Solutions(statements=("@prompt",), unknowns=("?",)),
        steps=steps or [equation.replace("?", str(missing))],
        mistakes=mistakes,
    )


def with_boxes(terms: Sequence[int], hidden: Collection[int], instruction: Say, steps: Steps) -> Problem:
    missing = tuple(term for at, term in enumerate(terms) if at in hidden)
    return Problem(
        instruction=instruction,
        prompt=", ".join("?" if at in hidden else str(term) for at, term in enumerate(terms)),
        answer=missing if len(missing) > 1 else missing[0],
        check=Value(expression="missing_terms(@prompt)"),
        steps=steps,
    )


def step_from(start: int, step: int) -> str:
    return f"{start} {'+' if step > 0 else '-'} {abs(step)} = {start + step}"
