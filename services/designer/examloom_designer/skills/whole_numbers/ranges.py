"""Which whole numbers and which operations a class works with, in each country."""

from examloom_designer.kit import Draw, Pupils

_LARGEST = 10**7


def reach(pupils: Pupils) -> int:
    """The numbers that the class reads, writes and compares: 20, or a power of ten."""
    if pupils.country == "us" and pupils.grade <= 3:
        return min((20, 100, 1000, 1000)[pupils.grade], pupils.largest)
    return min(pupils.largest, _LARGEST)


def sums_to(pupils: Pupils) -> int:
    """Adding and subtracting lag behind counting in the first year."""
    first_years = {("us", 0): 10, ("us", 1): 20, ("uk", 0): 20, ("br", 1): 20}
    return min(first_years.get((pupils.country, pupils.grade), 10**6), reach(pupils))


def multiplies(pupils: Pupils) -> bool:
    """Whether the class writes the times sign."""
    return pupils.grade >= {"uk": 1, "us": 3}.get(pupils.country, 2)


def divides(pupils: Pupils) -> bool:
    return pupils.grade >= {"uk": 1, "de": 2}.get(pupils.country, 3)


def tables(pupils: Pupils) -> tuple[int, ...]:
    """The times tables that the class has learnt, unless the topic names some."""
    if pupils.tables:
        return pupils.tables
    if pupils.country == "uk":
        return (
            (2, 5, 10)
            if pupils.grade <= 1
            else (3, 4, 5, 8)
            if pupils.grade == 2
            else (3, 4, 6, 7, 8, 9, 11, 12)
        )
    if not multiplies(pupils) or (pupils.country == "br" and pupils.grade <= 3):
        return (2, 3, 4, 5)
    return (2, 3, 4, 5, 6, 8, 10) if pupils.grade == 2 else (3, 4, 6, 7, 8, 9)


def numeral(draw: Draw, top: int = 0) -> int:
    """A number of the range's full length, whose digits differ and are not zero."""
    top = top or reach(draw.pupils)
    if top <= 20:
        draw.require(top > 10)
        return draw.integer(12, 19)
    return int("".join(map(str, draw.sample(range(1, 10), len(str(top - 1))))))


def places_of(number: int) -> list[tuple[int, int]]:
    """Each digit with the worth of its place, from the left."""
    digits = str(number)
    return [(int(digit), 10 ** (len(digits) - at)) for at, digit in enumerate(digits, 1)]


def rounded_to(number: int, step: int) -> int:
    return (number + step // 2) // step * step
