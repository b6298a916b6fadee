"""Products and quotients of decimals, by way of whole numbers."""

from decimal import Decimal

from examloom_designer.kit import Pupils, Say, Steps, plain
from examloom_designer.skills.decimals.places import places_of, unit_of, without_point
from examloom_designer.skills.fractions.working import Working


def by_whole_numbers_only(pupils: Pupils) -> bool:
    """Primary schools in England and Brazil multiply and divide a decimal only by a whole number."""
    return pupils.country in ("uk", "br") and pupils.grade <= 5


def _misplaced(result: Decimal) -> dict[str, list[str]]:
    return {
        "point_right": [plain(result * 10)],
        "point_left": [plain(result / 10)],
        "point_far_right": [plain(result * 100)],
        "point_lost": [str(without_point(result))],
        "point_far_left": [plain(result / 100)],
    }


def times(first: Decimal, second: Decimal) -> Working:
    a, b, places = without_point(first), without_point(second), places_of(first) + places_of(second)
    aside: Steps = [f"{a} * {b} = {a * b}", Say("count_places", places=places)]
    wrong = _misplaced(first * second) | {"other_operation": [plain(first + second)]}
    return Working(f"{plain(first)} * {plain(second)}", [plain(first * second)], wrong, aside=aside)


def over(first: Decimal, second: Decimal) -> Working:
    term, result, shift = f"{plain(first)} : {plain(second)}", first / second, 10 ** places_of(second)
    if shift == 1:
        scale = unit_of(max(places_of(first), places_of(result)))
        aside: Steps = [
            f"{plain(first / scale)} : {plain(second)} = {plain(result / scale)}",
            Say("same_places", place=Say(f"places.{places_of(scale)}")),
        ]
        return Working(term, [plain(result)], _misplaced(result), aside=aside)
    whole = plain(second * shift)
    wrong = _misplaced(result) | {"one_shifted": [f"{plain(first)} : {whole}", plain(result / shift)]}
    lines = [
        f"({plain(first)} * {shift}) : ({plain(second)} * {shift})",
        f"{plain(first * shift)} : {whole}",
        plain(result),
    ]
    return Working(term, lines, {"one_shifted": wrong["one_shifted"]} | wrong)
