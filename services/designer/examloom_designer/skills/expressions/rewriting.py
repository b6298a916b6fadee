"""A term that is rewritten line by line, rightly and with the usual mistakes."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import Mistake, Number, Printable, Problem, Say, Verbatim, plain
from examloom_designer.skills.expressions.sums import Sum

Stage = str | Sum | Number


def rewritten(
    ask: str | Say,
    *chain: Stage,
    form: str | None = None,
    wrong: Mapping[str, Stage | tuple[Stage, ...]],
    given: tuple[str, ...] = (),
) -> Problem:
    """`chain` runs from the task to the answer and is printed untidied. A mistake's chain omits the task."""
    start, end = chain[0], chain[-1]
    astray = {name: stages if isinstance(stages, tuple) else (stages,) for name, stages in wrong.items()}
    return Problem(
        instruction=Say(ask) if isinstance(ask, str) else ask,
        prompt=Verbatim(_text(start)),
        statement=Say("equals"),
        answer=_result(end),
        check=Value(expression="@prompt", form=form, given=given),
        steps=_lines(chain),
        mistakes=[Mistake(name, _result(way[-1]), _lines((start, *way))) for name, way in astray.items()],
    )


def _text(stage: Stage) -> str:
    return plain(stage) if isinstance(stage, Number) else str(stage)


def _result(stage: Stage) -> Printable:
    if isinstance(stage, Fraction) and stage.denominator == 1:
        return stage.numerator
    return stage if isinstance(stage, Number) else Verbatim(str(stage))


def _lines(chain: Sequence[Stage]) -> list[Verbatim]:
    first, *rest = dict.fromkeys(map(_text, chain))
    return [Verbatim(first), *(Verbatim(f"= {line}") for line in rest)]
