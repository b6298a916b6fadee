"""Where a form's questions are not assessed at the level that it was written for.

Finding that out takes minutes of drawing, so `benchmarks/levels.py` records it for `examloom topics`.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from examloom_designer.authoring.pupils import Pupils

FILE = Path(__file__).parent / "data" / "shortfalls.txt"
_HEADING = "# Written by `python benchmarks/levels.py --write`: skill, form, level | country-US grade-band\n"

Shortfall = tuple[str, str, str, str]
"""A skill, its form, the level that it misses, and the kind of class."""


def kind_of(pupils: Pupils) -> str:
    return f"{pupils.country}-{pupils.grade}-{pupils.band}"


@cache
def recorded() -> frozenset[Shortfall]:
    found = set()
    for line in FILE.read_text("utf-8").splitlines()[1:]:
        head, kinds = line.split(" | ")
        skill, form, level = head.split()
        found.update({(skill, form, level, kind) for kind in kinds.split()})
    return frozenset(found)


def as_file(shortfalls: Iterable[Shortfall]) -> str:
    kinds = defaultdict(list)
    for skill, form, level, kind in sorted(shortfalls):
        kinds[f"{skill} {form} {level}"].append(kind)
    return _HEADING + "".join(f"{head} | {' '.join(each)}\n" for head, each in kinds.items())
