"""Comparing, adding and estimating in one unit. Each skill brings its unit and its stories."""

from dataclasses import dataclass

from examloom_designer.forms.form import Form
from examloom_designer.kit import Draw, Problem, Say, choice, gap, justify, order, story
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.posing import derived, word_problem


def _pair(draw: Draw) -> tuple[int, int]:
    """Their sum stays in the class's range."""
    most = 11 if draw.pupils.grade < 2 else 45
    large = draw.integer(most // 2, most)
    return large, draw.integer(max(2, large // 3), large - 2)


@dataclass(frozen=True)
class FirstMeasures:
    unit: Unit

    def calculation(self, draw: Draw) -> Problem:
        u, (a, b), sign = self.unit, _pair(draw), draw.in_turn((1, -1))
        term = f"{u(a)} {'+' if sign > 0 else '-'} {u(b)}"
        result = u(a + sign * b)
        return Problem(
            instruction=Say("calculate"),
            prompt=term,
            answer=result,
            check=derived("@prompt"),
            steps=[f"{term} = {result}"],
        )

    def ranked(self, draw: Draw) -> Problem:
        size = draw.integer(2, 20 if draw.pupils.grade < 2 else 99)
        return Problem(prompt=self.unit(size), answer=size, check=None)

    def difference(self, draw: Draw) -> Problem:
        u, (a, b) = self.unit, _pair(draw)
        told, term = Say("difference", a=u(a), b=u(b)), f"{u(a)} - {u(b)}"
        return word_problem(
            told, u(a - b), derived(term), [f"{term} = {u(a - b)}"], u.mistakes(opposite=a + b, last_step=b)
        )

    def total(self, draw: Draw) -> Problem:
        u, (a, b) = self.unit, _pair(draw)
        told, term = Say("total", who=draw.person(), a=u(a), b=u(b)), f"{u(a)} + {u(b)}"
        return word_problem(
            told, u(a + b), derived(term), [f"{term} = {u(a + b)}"], u.mistakes(opposite=a - b, last_step=a)
        )

    def both(self, draw: Draw) -> Problem:
        u, (a, b) = self.unit, _pair(draw)
        return word_problem(
            Say("both", a=u(a), less=u(a - b)),
            u(a + b),
            derived(f"{u(a)} + ({u(a)} - {u(a - b)})"),
            [f"{u(a)} - {u(a - b)} = {u(b)}", f"{u(a)} + {u(b)} = {u(a + b)}"],
            u.mistakes(last_step=b, opposite=3 * a - b),
        )

    def three(self, draw: Draw) -> Problem:
        u, (a, b) = self.unit, _pair(draw)
        used = draw.integer(2, a - 1, without=(b,))
        return word_problem(
            Say("three", who=draw.person(), a=u(a), b=u(b), used=u(used)),
            u(a + b - used),
            derived(f"{u(a)} + {u(b)} - {u(used)}"),
            [f"{u(a)} + {u(b)} = {u(a + b)}", f"{u(a + b)} - {u(used)} = {u(a + b - used)}"],
            u.mistakes(last_step=a + b, opposite=a + b + used),
        )

    def fair(self, draw: Draw) -> Problem:
        u, (a, b) = self.unit, _pair(draw)
        draw.require((a + b) % 2 == 0 and a - b > 2)
        half = (a + b) // 2
        return word_problem(
            Say("fair", a=u(a), b=u(b)),
            u(a - half),
            derived(f"({u(a)} - {u(b)}) : 2", 2),
            [
                f"{u(a)} + {u(b)} = {u(a + b)}",
                f"{u(half)} + {u(half)} = {u(a + b)}",
                f"{u(a)} - {u(half)} = {u(a - half)}",
            ],
            u.mistakes(whole_difference=a - b, last_step=half),
        )

    def estimate(self, draw: Draw) -> Problem:
        u, size, times = self.unit, draw.integer(2, 5), draw.integer(2, 4)
        term = " + ".join([str(u(size))] * times)
        return word_problem(
            Say("estimate", size=u(size), times=times),
            u(size * times),
            derived(f"{times} * {u(size)}"),
            [f"{term} = {u(size * times)}"],
            u.mistakes(once=size),
        )

    def forms(self) -> list[Form]:
        return [
            gap(self.calculation, levels=["easy"]),
            order(self.ranked, levels=["easy"], say="rank"),
            story(self.total, levels=["easy"]),
            story(self.three, levels=["medium"]),
            choice(self.three, levels=["medium"]),
            justify(self.difference, levels=["medium"]),
            story(self.fair, levels=["hard"], grades=(2, 4)),
            story(self.difference, levels=["easy"]),
            choice(self.difference, levels=["easy"]),
            story(self.estimate, levels=["easy"]),
            story(self.both, levels=["medium", "hard"]),
            justify(self.both, levels=["hard"]),
        ]
