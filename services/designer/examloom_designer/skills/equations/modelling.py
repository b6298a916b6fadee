"""A story with its equation, and the three ways to ask about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from examloom_contracts.checks import Condition, Solutions
from examloom_designer.kit import (
    Line,
    Mistake,
    Price,
    Printable,
    Problem,
    Quantity,
    Say,
    Task,
    satisfies,
    substituted,
)
from examloom_designer.skills.equations.solving import Linear


@dataclass(frozen=True)
class Story:
    told: Say
    """Its wording has `text`, `ask`, `unknown` and `answer`."""
    linear: Linear
    before: Sequence[Line] = ()
    """From the equation as the story gives it to `linear`."""
    misread: Mapping[str, str] = field(default_factory=dict)
    """Wrong equations, by the name of the mistake."""
    unit: str = ""
    """Of the unknown; `money` for an amount."""
    constants: tuple[str, ...] = ()

    @property
    def lines(self) -> list[Line]:
        return [*self.before, *self.linear.lines()]

    @property
    def equation(self) -> str:
        return str(self.lines[0].maths)


def pick_equation(story: Story) -> Problem:
    prompt = Say("model.told", text=story.told / "text", unknown=story.told / "unknown")
    return _set_up(story, Say("model.pick"), prompt)


def guided(story: Story) -> Task:
    """a) set the equation up, b) solve it."""
    set_up = _set_up(story, None, Say("model.set_up", unknown=story.told / "unknown"))
    first, *rest = story.lines
    steps = [Line(first.maths, first.do, scores=False), *rest]
    return Task(
        stem=story.told / "text",
        parts=[set_up, _solve(story, Say("model.solve", ask=story.told / "ask"), steps)],
    )


def unaided(story: Story, checked: bool = False) -> Problem:
    first, *rest = story.lines
    named = Line(say=Say("model.let", unknown=story.told / "unknown"), scores=False)
    steps = [named, Line(first.maths, first.do, credit=Say("model.credit")), *rest]
    if checked:
        proof = substituted(story.equation, x=story.linear.solution)
        steps.append(Line(proof, say=Say("proof.step"), credit=Say("proof.credit")))
    return _solve(
        story,
        Say("model.checked" if checked else "model.unaided", ask=story.told / "ask"),
        steps,
        story.told / "text",
    )


def _set_up(story: Story, instruction: Say | None, prompt: Say) -> Problem:
    solution = story.linear.solution
    return Problem(
        instruction=instruction,
        prompt=prompt,
        answer=story.equation,
        check=Condition(statements=(f"equivalent(@answer, {story.equation})",), constants=story.constants),
        steps=[Line(story.equation, credit=Say("model.credit"))],
        mistakes=[
            Mistake(name, wrong) for name, wrong in story.misread.items() if not satisfies(wrong, x=solution)
        ],
    )


def _solve(story: Story, instruction: Say, steps: Sequence[Line], prompt: Say | None = None) -> Problem:
    def dressed(linear: Linear) -> Printable:
        x = linear.solution
        return Price(x) if story.unit == "money" else Quantity(x, story.unit) if story.unit else x

    wrong = [(name, each) for stage, _ in story.linear.stages() for name, each in stage.missteps()]
    return Problem(
        instruction=instruction,
        prompt=prompt,
        answer=dressed(story.linear),
        check=Solutions(statements=(story.equation,), constants=story.constants),
        steps=steps,
        mistakes=[Mistake(name, dressed(each)) for name, each in wrong if _could_be(each)],
        conclusion=story.told / "answer",
    )


def _could_be(wrong: Linear) -> bool:
    """A pupil would notice a negative or broken result in a story."""
    return wrong.a != wrong.c and isinstance(wrong.solution, int) and wrong.solution > 0
