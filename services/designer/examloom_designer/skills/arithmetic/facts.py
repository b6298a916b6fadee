"""Products from the times tables that a class knows."""

from examloom_designer.kit import Draw, Mistake, Problem
from examloom_designer.skills.whole_numbers.ranges import multiplies, tables
from examloom_designer.skills.whole_numbers.sums import calculation


def fact(draw: Draw) -> tuple[int, int]:
    """How many groups, and the size of each."""
    pupils = draw.pupils
    most = 5 if not multiplies(pupils) else 12 if pupils.country == "uk" and pupils.grade > 2 else 9
    n, size = draw.integer(2 if most == 5 else 3, most), draw.choice(tables(pupils))
    draw.require(n * size <= (20 if pupils.grade == 0 else 144))
    return n, size


def product(n: int, size: int) -> Problem:
    mistakes = [
        Mistake("one_group_short", (n - 1) * size),
        Mistake("one_group_over", (n + 1) * size),
        Mistake("other_operation", n + size),
        Mistake("one_group_short", n * (size - 1)),
    ]
    return calculation(f"{n}*{size}", n * size, mistakes=mistakes)


def quotient(n: int, size: int) -> Problem:
    mistakes = [
        Mistake("one_group_short", n - 1),
        Mistake("one_group_over", n + 1),
        Mistake("other_operation", n * size - size),
        Mistake("divisor_copied", size),
        Mistake("one_group_short", max(1, n - 2)),
    ]
    return calculation(f"{n * size} : {size}", n, [f"{n}*{size} = {n * size}"], mistakes)
