"""Wrong answers from named misconceptions, and the options made of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import product
from string import ascii_uppercase

from examloom_contracts.items import Option
from examloom_designer.authoring.draw import Draw, Redraw
from examloom_designer.authoring.problem import Mistake, Problem
from examloom_designer.authoring.values import (
    Fixed,
    Price,
    Printable,
    Quantity,
    Say,
    amount_of,
    neutral,
    terminates,
)
from examloom_designer.authoring.worth import Worth, numbers_of, size_of, solved_for, worth

OPTIONS = 4


def worth_of(value: Printable, draw: Draw, scope: Mapping[str, Printable]) -> Worth:
    return worth(value) or draw.voice.text(value, scope)


def real_mistakes(problem: Problem, draw: Draw) -> list[Mistake]:
    """Those that, with these numbers, lead to a wrong answer of their own which the class could write."""
    scope = problem.scope()
    taken = {worth_of(right, draw, scope) for right in (problem.answer, *problem.also_right)}
    mistakes = []
    for mistake in problem.mistakes:
        value = worth_of(mistake.answer, draw, scope)
        if value not in taken and _is_plausible(mistake.answer, problem, draw):
            taken.add(value)
            mistakes.append(mistake)
    return mistakes


def _is_plausible(wrong: Printable, problem: Problem, draw: Draw) -> bool:
    """A kind of number that the class has only just met is offered only where the problem has that kind."""
    pupils, given = draw.pupils, (problem.answer, problem.prompt or 0)
    if isinstance(wrong, Price):
        return 0 < wrong.amount <= pupils.largest and terminates(wrong.amount, 2)
    negative = pupils.negatives or any(number < 0 for number in numbers_of(given))
    broken = pupils.fractions or pupils.decimals or any(each.denominator > 1 for each in numbers_of(given))
    return all(
        pupils.could_write(number) and (negative or number >= 0) and (broken or number.denominator == 1)
        for number in numbers_of(wrong)
    )


def explanation(mistake: Mistake, draw: Draw, scope: Mapping[str, Printable]) -> str:
    return draw.voice.text(Say(f"mistakes.{mistake.name}", wrong=mistake.answer), scope)


def choice_options(problem: Problem, draw: Draw) -> list[Option]:
    """One right option, whose rank by size is as even as the misconceptions allow."""
    mistakes = draw.shuffled(real_mistakes(problem, draw))
    size = size_of(problem.answer)
    if size is None or any(size_of(mistake.answer) is None for mistake in mistakes):
        # A choice among words may have just two: even or odd.
        draw.require(len(mistakes) >= min(2, len(problem.mistakes)) > 0)
        draw.prefer(len(mistakes) >= min(OPTIONS - 1, len(problem.mistakes)))
        return _options(problem, [problem.answer], mistakes[: OPTIONS - 1], draw)
    slips = _slips(problem.answer)
    mistakes = real_mistakes(replace(problem, mistakes=[*mistakes, *slips]), draw)
    # The only whole number among fractions would stand out.
    mistakes.sort(key=lambda mistake: _is_whole(mistake.answer) != _is_whole(problem.answer))
    smaller = [mistake for mistake in mistakes if (size_of(mistake.answer) or 0) < size]
    larger = [mistake for mistake in mistakes if mistake not in smaller]
    for count, rank, most_slips in _wanted_ranks(draw):
        chosen = smaller[:rank] + larger[: count - rank]
        usable = len(chosen) == count and sum(mistake in slips for mistake in chosen) <= most_slips
        draw.prefer(
            usable and (not _is_whole(problem.answer) or sum(_is_whole(m.answer) for m in chosen) > 1)
        )
        if usable:
            return _options(problem, [problem.answer], chosen, draw)
    raise Redraw


def _wanted_ranks(draw: Draw) -> Iterator[tuple[int, int, int]]:
    """How many wrong options, how many of them smaller, and how many mere slips; the best first.

    Misconceptions err to both sides, so just any usable rank would mostly be a middle one. The least value
    therefore stands in for the greatest and the other way round, and failing that a second slip is allowed.
    """
    for count in (OPTIONS - 1, OPTIONS - 2):
        rank = draw.in_turn(range(count + 1))
        for most_slips in range(1, count):
            yield from ((count, each, most_slips) for each in (rank, count - rank))
        yield from ((count, each, 1) for each in draw.shuffled(range(count + 1)))


def _is_whole(answer: Printable) -> bool:
    return (size_of(answer) or 0.0).is_integer()


def _slips(answer: Printable) -> list[Mistake]:
    """A carry that was dropped or added: it balances misconceptions that all err to one side."""
    if (letter := solved_for(answer)) and (size := size_of(answer)) and size.is_integer():
        sign = 1 if size > 0 else -1
        return [
            Mistake(slip.name, f"{letter} = {sign * int(neutral(slip.answer))}")
            for slip in _slips(abs(int(size)))
        ]
    amount = amount_of(answer)
    if not isinstance(amount, int | Decimal) or amount <= 0:
        return []
    last_digit = Decimal(amount).normalize().as_tuple().exponent
    assert isinstance(last_digit, int)
    # In a long number it lies among the first three digits: 3244.90 beside 3244.80 looks like a misprint.
    unit = Decimal(10) ** max(last_digit, Decimal(amount).adjusted() - 2)
    first, second = (10 * unit, unit) if amount > 30 * unit else (unit, 10 * unit)
    steps = [("slip", first), ("slip", second) if amount > 10 * unit else ("miscount", 2 * unit)]
    slips = []
    for (kind, step), (side, sign) in product(steps, (("low", -1), ("high", 1))):
        wrong = amount + sign * step
        near = int(wrong) if isinstance(amount, int) else wrong
        if near > 0:
            dressed = replace(answer, amount=near) if isinstance(answer, Quantity | Price | Fixed) else near
            slips.append(Mistake(f"{kind}_{side}", dressed))
    return slips


def select_options(problem: Problem, draw: Draw) -> list[Option]:
    """Five options where there are enough, of which two or three are right."""
    scope = problem.scope()
    # Where terms are asked for, all the right ones have the same value.
    by_print = getattr(problem.check, "form", None) == "term"
    distinct = {
        draw.voice.text(right, scope) if by_print else worth_of(right, draw, scope): right
        for right in (problem.answer, *problem.also_right)
    }
    rights = draw.shuffled(list(distinct.values()))[: draw.integer(2, 3)]
    mistakes = draw.shuffled(real_mistakes(problem, draw))[: OPTIONS + 1 - len(rights)]
    draw.require(len(rights) >= 2 and mistakes and len(rights) + len(mistakes) >= OPTIONS)
    return _options(problem, rights, mistakes, draw)


def _options(problem: Problem, rights: list[Printable], mistakes: list[Mistake], draw: Draw) -> list[Option]:
    scope = problem.scope()
    options = [Option(text=draw.voice.text(right, scope), correct=True) for right in rights]
    options += [
        Option(text=draw.voice.text(mistake.answer, scope), explanation=explanation(mistake, draw, scope))
        for mistake in mistakes
    ]
    if names_figures(options):
        return sorted(options, key=lambda option: option.text)
    return draw.shuffled(options)


def names_figures(options: Sequence[Option]) -> bool:
    """Such options keep the order of the lettered figures, which are shuffled instead."""
    words = sorted(option.text.rpartition(" ") for option in options)
    return words == [(*words[0][:2], letter) for letter in ascii_uppercase[: len(words)]]
