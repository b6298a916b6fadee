"""Reading and writing Roman numerals."""

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Pupils,
    Say,
    choice,
    gap,
    justify,
    match,
    order,
    story,
    task,
)
from examloom_designer.skills.whole_numbers.ranges import places_of


def _top(pupils: Pupils) -> int:
    return 12 if pupils.grade == 2 else 100 if pupils.grade == 3 else 2030


def _number(draw: Draw) -> int:
    """From the medium level on, a smaller sign stands before a larger one."""
    top = _top(draw.pupils)
    numbers = (draw.integer(2, min(top, 180) if draw.easy else top) for _ in range(50))
    return next((n for n in numbers if top == 12 or bool({"4", "9"} & set(str(n))) != draw.easy), top)


def _split(n: int) -> str:
    parts = [digit * place for digit, place in places_of(n) if digit]
    if len(parts) == 1:
        return f"{n} = roman({n})"
    return (
        f"roman({n}) = {' + '.join(f'roman({part})' for part in parts)} = {' + '.join(map(str, parts))} = {n}"
    )


def _misread(n: int) -> list[tuple[str, int]]:
    added = sum(2 * place for digit, place in places_of(n) if digit in (4, 9))
    subtracted = sum(2 * place for digit, place in places_of(n) if digit == 6)
    found = [
        ("all_added", n + added),
        ("subtracted", n - subtracted),
        ("v_and_x", n + 5 * (4 <= n % 10 <= 8)),
        ("miscounted", n - 1),
        ("miscounted", n + 1),
    ]
    return [(why, other) for why, other in found if other > 0 and other != n]


def read(draw: Draw) -> Problem:
    n = _number(draw)
    return Problem(
        instruction=Say("read"),
        prompt=f"roman({n})",
        answer=n,
        check=Value(expression="@prompt"),
        steps=[_split(n)],
        mistakes=[Mistake(why, other) for why, other in _misread(n)],
    )


def write(draw: Draw) -> Problem:
    n = _number(draw)
    return Problem(
        instruction=Say("write"),
        prompt=str(n),
        answer=f"roman({n})",
        check=Value(expression="@prompt", form="roman"),
        steps=[_split(n)],
        mistakes=[Mistake(why, f"roman({other})") for why, other in _misread(n)],
    )


def inscription(draw: Draw) -> Problem:
    top = _top(draw.pupils)
    scene, low, high = (
        ("clock", 1, 12) if top == 12 else ("book", 4, 49) if top == 100 else ("tower", 1400, 1999)
    )
    a, b = sorted(draw.sample(range(low, high + 1), 2))
    draw.require(1 < b - a < (95 if top > 100 else 25))
    told = Say(f"inscriptions.{scene}", who=draw.person(), a=f"roman({a})", b=f"roman({b})")
    return Problem(
        prompt=told / "text",
        answer=b - a,
        check=Value(expression="@b - @a"),
        steps=[_split(a), _split(b), f"{b} - {a} = {b - a}"],
        conclusion=told / "answer",
    )


def add_up(draw: Draw) -> Problem:
    a, b = _number(draw), _number(draw)
    draw.require(a != b and a + b <= _top(draw.pupils))
    return Problem(
        instruction=Say("add_up"),
        prompt=f"roman({a}) + roman({b})",
        answer=f"roman({a + b})",
        check=Value(expression="@prompt", form="roman"),
        steps=[_split(a), _split(b), f"{a} + {b} = {a + b}", f"{a + b} = roman({a + b})"],
    )


FORMS = [
    gap(read, (3, 4), levels=["easy"]),
    match(read, say="match_numerals", levels=["easy"]),
    choice(write, levels=["easy"]),
    gap(write, (2, 4), levels=["medium"], bloom="Analyze"),
    order(read, levels=["medium"], bloom="Analyze"),
    justify(read, levels=["medium"]),
    story(inscription, levels=["medium", "hard"]),
    task(add_up, levels=["hard"]),
]
