"""Adding and subtracting in the head, which mirror each other."""

from dataclasses import dataclass, replace
from itertools import accumulate

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, Steps
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.whole_numbers.ranges import places_of, sums_to
from examloom_designer.skills.whole_numbers.sums import boxed, calculation, step_from


def _crosses(a: int, b: int) -> bool:
    return any(a // place % 10 + b // place % 10 > 9 for _, place in places_of(b))


def addends(draw: Draw, crossing: bool, top: int = 0) -> tuple[int, int]:
    """Whose sum lies in the class's range, and does or does not pass a ten or a hundred."""
    top = top or sums_to(draw.pupils)
    unit = 1 if top <= 100 else top // draw.choice((100, 1000) if top != 10_000 else (100,))
    for _ in range(100):
        if top <= 20:
            a, b = draw.integer(2, 9 if crossing else top - 3), draw.integer(2, 9)
        else:
            a, b = (
                draw.integer(top // unit // 8, top // unit * 7 // 10),
                draw.integer(3 if top == 100 else 12, 59),
            )
            b = b if crossing else draw.choice((b % 10, b // 10 * 10))
        fits = b > 1 and a % 10 and a + b <= top // unit and (top == 10 or _crosses(a, b) == crossing)
        if fits and not (crossing and top > 10 and a % 10 + b % 10 <= 10):
            return a * unit, b * unit
    return top // 2, top // 5


def amounts(draw: Draw, top: int, crossing: bool = True) -> tuple[int, int]:
    """For a story, whose two numbers must be of a like size."""
    if top <= 100:
        return addends(draw, crossing, top)
    unit = top // (100 if crossing else 20)
    return draw.integer(top // 4, top * 11 // 20, step=unit) // unit * unit, draw.integer(
        top // 5, top * 2 // 5, step=unit
    )


def _parts(start: int, step: int) -> list[int]:
    """Place by place; the last part stops at the round number that it passes."""
    sign = 1 if step > 0 else -1
    *parts, (digit, place) = [(digit, place) for digit, place in places_of(abs(step)) if digit]
    sizes = [each * worth for each, worth in parts]
    to_round = (-sign * (start // place)) % 10
    sizes += (
        [to_round * place, (digit - to_round) * place]
        if 0 < to_round < digit and not sizes
        else [digit * place]
    )
    return [sign * size for size in sizes]


@dataclass(frozen=True)
class InTheHead:
    sign: int

    def _numbers(self, draw: Draw, crossing: bool, top: int = 0) -> tuple[int, int]:
        a, b = addends(draw, crossing, top)
        return (a, b) if self.sign > 0 else (a + b, -b)

    def _calculation(self, start: int, step: int) -> Problem:
        result, unit = start + step, next(place for digit, place in reversed(places_of(abs(step))) if digit)
        mistakes = [Mistake("other_operation", start - step)]
        if unit == 1:
            mistakes += [
                Mistake("count_short", result - self.sign),
                Mistake("count_over", result + self.sign),
            ]
        if _crosses(min(start, result), abs(step)):
            mistakes.append(Mistake("carry_lost", result - 10 * unit * self.sign))
        return calculation(step_from(start, step).partition(" = ")[0], result, mistakes=mistakes)

    def simple(self, draw: Draw) -> Problem:
        return self._calculation(*self._numbers(draw, False))

    def bridging(self, draw: Draw) -> Problem:
        return self._calculation(*self._numbers(draw, True))

    def tens(self, draw: Draw) -> Problem:
        """Up to 100, for a class that otherwise stays within 20."""
        a, b = 10 * draw.integer(2, 5), 10 * draw.integer(1, 4)
        if self.sign < 0:
            return self._calculation(a + b, -b)
        return self._calculation(a + draw.integer(1, 9), draw.in_turn((b, draw.integer(3, 9))))

    def in_steps(self, draw: Draw) -> Problem:
        start, step = self._numbers(draw, True)
        parts = _parts(start, step)
        draw.require(len(parts) == 2)
        first, middle, result = accumulate(parts, initial=start)
        split = Line(f"{abs(step)} = {abs(parts[0])} + {abs(parts[1])}", scores=False)
        steps: Steps = [split, step_from(first, parts[0]), step_from(middle, parts[1])]
        second = step_from(middle, parts[1]).partition(" = ")[0]
        slips = {"other_operation": middle - parts[1], "count_short": result - self.sign}
        if step % 10 == 0:
            del slips["count_short"]
        mistakes = [Mistake(why, wrong, [*steps[:2], f"{second} = {wrong}"]) for why, wrong in slips.items()]
        return replace(
            self._calculation(start, step), instruction=Say("in_steps"), steps=steps, mistakes=mistakes
        )

    def past_the_ten(self, draw: Draw) -> Problem:
        problem = self.in_steps(draw)
        return replace(
            problem,
            instruction=Say("calculate"),
            mistakes=[replace(each, steps=()) for each in problem.mistakes],
        )

    def picture(self, draw: Draw) -> Problem:
        start, step = self._numbers(draw, draw.chance(), min(20, sums_to(draw.pupils)))
        adding = step > 0
        shown = Counters(layout="ten_frame", count=start, second=max(step, 0), crossed=max(-step, 0))
        model = "@count, @second, @count + @second" if adding else "@count, @crossed, @count - @crossed"
        return Problem(
            instruction=Say("picture"),
            prompt=Say("sentence"),
            figure=shown,
            answer=(start, abs(step), start + step),
            check=Value(expression=model),
            steps=[step_from(start, step)],
        )

    def missing(self, draw: Draw) -> Problem:
        start, step = self._numbers(draw, draw.part > 0)
        low, high = sorted((start, start + step))
        return boxed(
            f"{start} {'+' if step > 0 else '-'} ? = {start + step}", abs(step), [step_from(high, -low)]
        )

    def everyday(self, draw: Draw) -> Problem:
        a, b = amounts(draw, min(sums_to(draw.pupils), 10**4))
        start, step = (a, b) if self.sign > 0 else (a + b, -b)
        if draw.chance():
            return stories.changed(draw, start, step)
        return stories.together(draw, start, step) if step > 0 else stories.difference(draw, start, -step)

    def two_steps(self, draw: Draw) -> Problem:
        top = min(sums_to(draw.pupils), 10**4)
        unit = max(1, top // 100)
        a, b = (
            draw.integer(top // unit // 4 + 1, top // unit * 2 // 5),
            draw.integer(2, max(2, top // unit // 6)),
        )
        if self.sign > 0:
            return stories.compared_total(draw, a * unit, b * unit)
        return stories.changed_twice(
            draw, a * unit, b * unit, draw.integer(2, a + 1, without=[b]) * unit, backwards=True
        )
