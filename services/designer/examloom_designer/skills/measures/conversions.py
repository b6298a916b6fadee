"""Changing between the units of one quantity. Each skill brings its units and its two stories."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from examloom_designer.forms.form import Form
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Words,
    choice,
    drill,
    find_error,
    gap,
    justify,
    order,
    story,
    terminates,
    true_false,
)
from examloom_designer.skills.measures.amounts import COUNT, Unit, number
from examloom_designer.skills.measures.posing import derived, word_problem

Pair = tuple[str, str, int]
"""The larger unit, the smaller one, and how many of it make the larger."""


def _wrong_factors(factor: int) -> dict[str, int]:
    if factor == 60:
        return {"zero_extra": 100, "zero_short": 10}
    if factor % 10:
        return {"zero_extra" if factor < 10 else "zero_short": 10}
    return {"zero_extra": factor * 10} | ({"zero_short": factor // 10} if factor > 10 else {})


@dataclass(frozen=True)
class Conversions:
    pairs: Sequence[Pair]
    """The first is the one that the stories use."""
    german: Sequence[Pair] = ()
    customary: Sequence[Pair] = ()

    def _pair(self, draw: Draw, varied: bool = True) -> tuple[Unit, Unit, int]:
        pupils = draw.pupils
        own = (
            self.customary
            if pupils.customary
            else self.german
            if pupils.country == "de" and pupils.grade > 4
            else ()
        )
        pairs = [*self.pairs, *own] if pupils.grade > 3 else self.pairs[:2]
        large, small, factor = draw.choice(pairs) if varied else self.pairs[0]
        return Unit(large), Unit(small), factor

    @staticmethod
    def _count(draw: Draw, factor: int) -> Fraction:
        if draw.pupils.decimals and not draw.easy:
            count = Fraction(draw.integer(3, 95), draw.choice((2, 4, 10, 100)))
            draw.require(terminates(count * factor, 0) and count.denominator > 1 and count < 30)
            return count
        return Fraction(draw.integer(2, 9 if draw.pupils.grade < 5 or factor % 100 else 25))

    def smaller(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw)
        count = self._count(draw, factor)
        wrong = {name: count * other for name, other in _wrong_factors(factor).items()}
        return Problem(
            instruction=Say("convert"),
            prompt=str(large(count)),
            answer=small(count * factor),
            check=derived("@prompt"),
            steps=[
                f"{large(1)} = {small(factor)}",
                f"{number(count)} * {small(factor)} = {small(count * factor)}",
            ],
            mistakes=small.mistakes(**wrong, unconverted=count),
        )

    def larger(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw)
        count = self._count(draw, factor)
        wrong = {name: count * factor / other for name, other in _wrong_factors(factor).items()}
        return Problem(
            instruction=Say("convert"),
            prompt=str(small(count * factor)),
            answer=large(count),
            check=derived("@prompt"),
            steps=[f"{small(factor)} = {large(1)}", f"{count * factor} : {factor} = {number(count)}"],
            mistakes=large.mistakes(3, **wrong, unconverted=count * factor),
        )

    def equal(self, draw: Draw) -> Problem:
        return replace(self.smaller(draw), instruction=Say("equal"))

    def two_units(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw)
        count, rest = draw.integer(1, 6), draw.integer(1, min(factor - 1, 95))

        def working(rate: int) -> list[str]:
            return [
                f"{large(count)} + {small(rest)}",
                f"= {small(count * rate)} + {small(rest)}",
                f"= {small(count * rate + rest)}",
            ]

        return Problem(
            instruction=Say("in_unit", unit=Words(draw.voice.unit(small.symbol))),
            prompt=working(factor)[0],
            answer=small(count * factor + rest),
            check=derived("@prompt"),
            steps=working(factor),
            mistakes=[
                Mistake(name, small(count * other + rest), working(other))
                for name, other in _wrong_factors(factor).items()
            ],
        )

    def fill_up(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw)
        part = draw.integer(1, factor - 1, step=1) if factor <= 100 else draw.integer(1, 99) * factor // 100
        return Problem(
            instruction=Say("complete"),
            prompt=Say(
                "fill_up", part=small(part), whole=large(1), unit=Words(draw.voice.unit(small.symbol))
            ),
            answer=small(factor - part),
            check=derived(f"{large(1)} - {small(part)}"),
            steps=[
                f"{large(1)} = {small(factor)}",
                f"{small(factor)} - {small(part)} = {small(factor - part)}",
            ],
        )

    def fraction(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw)
        part = draw.in_turn((Fraction(1, 2), Fraction(1, 4), Fraction(3, 4), Fraction(3, 2)))
        draw.require(terminates(part * factor, 0))
        written = "1 1/2" if part > 1 else str(part)
        term = f"{small(factor)} : {part.denominator}" + f" * {part.numerator}" * (part.numerator > 1)
        steps = [f"{large(1)} = {small(factor)}", f"{term} = {small(part * factor)}"]
        return Problem(
            instruction=Say("convert"),
            prompt=f"{written} {large.symbol}",
            answer=small(part * factor),
            check=derived("@prompt"),
            steps=steps,
        )

    def compared(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw)
        size = int(self._count(draw, factor) * factor)
        other = size + draw.in_turn((-1, 0, 1, -2, 2)) * max(1, factor // 10)
        draw.require(other > 0)
        left = large(Fraction(size, factor))
        sign = "<" if size < other else ">" if size > other else "="
        return Problem(
            instruction=Say("compare"),
            prompt=f"{left} ? {small(other)}",
            answer=sign,
            check=derived("@prompt"),
            steps=[f"{left} = {small(size)}"],
        )

    def ranked(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw, varied=False)
        count = draw.integer(1, 4)
        size = count * factor + draw.in_turn((0, draw.integer(1, 9) * factor // 10))
        shown = small(size) if size % factor else large(count)
        steps = (
            [f"{shown} = {small(size)}"]
            if size % factor == 0
            else [f"{shown} = {large(count)} + {small(size % factor)}"]
        )
        return Problem(prompt=str(shown), answer=size, check=None, steps=steps)

    def portions(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw, varied=False)
        count, pieces = draw.integer(2, 3 if draw.pupils.grade < 4 else 6), draw.choice((2, 4, 5))
        whole, piece = large(count), small(factor // pieces)
        return word_problem(
            Say("portions", who=draw.person(), whole=whole, piece=piece),
            count * pieces,
            derived(f"{whole} : ({piece})"),
            [f"{whole} = {small(count * factor)}", f"{small(count * factor)} : {piece} = {count * pieces}"],
            COUNT.mistakes(once=pieces, zero_extra=10 * count * pieces),
        )

    def left_over(self, draw: Draw) -> Problem:
        large, small, factor = self._pair(draw, varied=False)
        count, times = 1 if draw.pupils.grade < 4 else draw.integer(2, 3), draw.integer(3, 6)
        piece = draw.integer(2, 9) * (factor // 20 if factor != 60 else 5)
        more = draw.pupils.grade > 6 and draw.hard
        extra = draw.integer(1, 3) * factor // 4 if more else 0
        total, used, also = count * factor, times * piece + extra, large(Fraction(extra, factor))
        draw.require(total / 2 < used < total)
        steps = [f"{times} * {small(piece)} = {small(used - extra)}"]
        if more:
            steps += [f"{also} = {small(extra)}", f"{small(used - extra)} + {small(extra)} = {small(used)}"]
        steps += [
            f"{large(count)} = {small(total)}",
            f"{small(total)} - {small(used)} = {small(total - used)}",
        ]
        return word_problem(
            Say(
                "left_over",
                who=draw.person(),
                whole=large(count),
                piece=small(piece),
                times=times,
                more=more,
                also=also,
            ),
            small(total - used),
            derived(f"{large(count)} - {times} * {small(piece)}" + f" - {also}" * more),
            steps,
            small.mistakes(last_step=used, once=total - piece - extra),
        )

    def forms(self) -> list[Form]:
        return [
            gap(self.smaller),
            gap(self.larger),
            choice(self.equal),
            true_false(self.smaller),
            gap(self.fill_up),
            gap(self.compared),
            gap(self.fraction, levels=["easy"]),
            order(self.ranked, levels=["medium"], bloom="Analyze"),
            drill(self.two_units, levels=["medium"]),
            find_error(self.two_units),
            story(self.portions, levels=["medium"]),
            story(self.left_over, levels=["medium", "hard"]),
            justify(self.left_over, levels=["hard"]),
        ]
