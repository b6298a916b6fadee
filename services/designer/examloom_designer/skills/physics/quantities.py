"""Physical quantities, and the question that asks for one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Number,
    Problem,
    Quantity,
    Say,
    Steps,
    Words,
    plain,
    rounded,
)


@dataclass(frozen=True)
class Measure:
    name: str
    """Its wording is `measures.<name>`."""
    letters: str
    """One for all, or the German, the English and the Brazilian one."""
    unit: str
    other: tuple[str, str] | None = None
    """Another usual unit, and its worth in `unit`."""

    def letter(self, draw: Draw) -> str:
        letters = self.letters.split()
        return letters[("de", "en", "pt").index(draw.pupils.locale[:2]) % len(letters)]

    def of(self, amount: Number) -> Quantity:
        return Quantity(Decimal(plain(Decimal(str(amount)))), self.unit)

    def heading(self, draw: Draw) -> str:
        return draw.text(Say("heading", name=self.named(draw), unit=Words(draw.voice.unit(self.unit))))

    def named(self, draw: Draw) -> Words:
        return Words(_capital(draw.text(Say(f"measures.{self.name}")).partition(" ")[2]))


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _places(value: Number) -> int:
    """Two, or as many as show two significant digits."""
    return max(2, 1 - Decimal(float(value)).adjusted())


def one_of(draw: Draw, amounts: str) -> Decimal:
    return Decimal(draw.choice(amounts.split()))


def written(quantity: Quantity) -> str:
    return f"{plain(quantity.amount)} {quantity.unit}"


def over(top: Quantity, bottom: Quantity) -> str:
    return f"({written(top)})/({written(bottom)})"


def times(*factors: Quantity) -> str:
    return " * ".join(map(written, factors))


def asked(
    draw: Draw,
    measure: Measure,
    amount: Number,
    check: str,
    steps: Steps,
    *,
    told: Say | None = None,
    constants: Sequence[str] = (),
    **mistakes: Number,
) -> Problem:
    """The last step gets the result. Without `told` this is a part of a task, with no closing sentence."""
    answer, name = measure.of(amount), draw.text(Say(f"measures.{measure.name}"))
    # Nobody would believe a result that is further off than a forgotten prefix makes it.
    believable = {
        name: value for name, value in mistakes.items() if amount <= value * 1000 and value <= amount * 1000
    }
    wrong = {name: rounded(value, _places(value)) for name, value in believable.items()}
    return Problem(
        prompt=told,
        instruction=Say("how_great", name=Words(name), unit=Words(draw.voice.unit(measure.unit))),
        answer=answer,
        check=Value(expression=check, constants=tuple(constants)),
        steps=[*steps[:-1], f"{steps[-1]} = {written(answer)}"],
        mistakes=[Mistake(name, measure.of(value)) for name, value in wrong.items()],
        conclusion=Say("amounts_to", name=Words(_capital(name))) if told else None,
        facts_first=True,
    )


def as_part(problem: Problem, instruction: Say) -> Problem:
    """A story with its question, as one part of a drill."""
    prompt = Say("then", told=problem.prompt or "", ask=problem.instruction or "")
    values = problem.prompt.values if isinstance(problem.prompt, Say) else {}
    return replace(problem, instruction=instruction, prompt=prompt, conclusion=None, values=values)
