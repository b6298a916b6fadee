"""The kinds of problem that all skills about measures pose, and limits for several forms at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps

from examloom_contracts.checks import Check, Value
from examloom_contracts.figures import Figure
from examloom_designer.forms.form import Form, Source
from examloom_designer.kit import Draw, Mistake, Printable, Problem, Pupils, Say, Steps


def derived(expression: str, *constants: object) -> Value:
    return Value(expression=expression, constants=tuple(map(str, constants)))


def situation(draw: Draw, group: str, /, **values: Printable) -> Say:
    """One of a group's stories, each of which has a `text`, an `ask` and an `answer`."""
    return Say(draw.variant(group), who=draw.person(), **values)


def word_problem(
    told: Say,
    answer: Printable,
    check: Check,
    steps: Steps,
    mistakes: Sequence[Mistake] = (),
    figure: Figure | None = None,
) -> Problem:
    return Problem(
        prompt=told / "text",
        instruction=told / "ask",
        conclusion=told / "answer",
        facts_first=True,
        answer=answer,
        check=check,
        steps=steps,
        mistakes=mistakes,
        figure=figure,
    )


def asked(
    question: Say,
    answer: Printable,
    check: Check,
    steps: Steps,
    mistakes: Sequence[Mistake] = (),
    figure: Figure | None = None,
) -> Problem:
    """A question that needs no answering sentence; several about figures can share it."""
    return Problem(
        instruction=question if figure else None,
        prompt=None if figure else question,
        answer=answer,
        check=check,
        steps=steps,
        mistakes=mistakes,
        figure=figure,
    )


def on_its_own(source: Source) -> Source:
    """Without the instruction that a drill's parts share, for a prompt that is a whole question."""

    @wraps(source)
    def bare(draw: Draw) -> Problem:
        return replace(source(draw), instruction=None)

    return bare


def only(
    *forms: Form,
    codes: str = "",
    grades: tuple[int, int] | None = None,
    when: Callable[[Pupils], bool] | None = None,
    concepts: str = "",
) -> list[Form]:
    """Codes and concepts are separated by spaces. A form's own limit comes first."""
    return [
        replace(
            form,
            codes=form.codes or codes.split() or None,
            grades=form.grades or grades,
            when=form.when or when,
            concepts=form.concepts or concepts.split(),
        )
        for form in forms
    ]
