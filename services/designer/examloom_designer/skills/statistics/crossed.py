"""A group of people sorted by two features, as a two-way table or a Venn diagram."""

from collections.abc import Sequence
from dataclasses import dataclass

from examloom_contracts.figures import (
    Circle,
    Note,
    Plane,
    Polygon,
    Table,
)
from examloom_designer.kit import Draw, Printable, Say


@dataclass(frozen=True)
class Crossed:
    topic: str
    both: int
    only_a: int
    only_b: int
    neither: int

    @property
    def a(self) -> int:
        return self.both + self.only_a

    @property
    def b(self) -> int:
        return self.both + self.only_b

    @property
    def size(self) -> int:
        return self.a + self.only_b + self.neither

    def say(self, key: str, **values: Printable) -> Say:
        """The wording sees the two features as `{a}` and `{b}`, and the lack of the second as `{not_b}`."""
        features = {name: Say(f"{self.topic}.{name}") for name in ("a", "b", "not_b")}
        return Say(key, **features, **values)

    def table(self, draw: Draw, added: Sequence[tuple[int, int]] = ()) -> Table:
        a, not_a, b, not_b = (draw.text(Say(f"{self.topic}.heads.c{n}")) for n in range(1, 5))
        total = draw.text(Say("sum"))
        rows = (
            (a, self.both, self.only_a, self.a),
            (not_a, self.only_b, self.neither, self.size - self.a),
            (total, self.b, self.size - self.b, self.size),
        )
        return Table(
            header=("", b, not_b, total), rows=tuple(tuple(map(str, row)) for row in rows), added=tuple(added)
        )

    def venn(self) -> Plane:
        counts = {(3, 4): self.only_a, (6, 4): self.both, (9, 4): self.only_b, (11, 1): self.neither}
        notes = [Note.model_validate({"at": at, "label": str(count)}) for at, count in counts.items()]
        notes += [
            Note.model_validate({"at": at, "label": name}) for at, name in (((1.5, 7), "A"), ((10.5, 7), "B"))
        ]
        frame = Polygon.model_validate({"of": [(0, 0), (12, 0), (12, 8), (0, 8)], "fill": "none"})
        rings = [Circle.model_validate({"centre": (x, 4), "radius": 3, "fill": "none"}) for x in (4.5, 7.5)]
        return Plane.model_validate({"shapes": [frame, *rings, *notes], "size": "small"})


def crossed(draw: Draw) -> Crossed:
    size = draw.choice((50, 80, 100, 200))
    a = draw.choice([n for n in (20, 25, 30, 40, 50, 60, 80, 120) if size / 4 <= n <= size * 0.7])
    both, only_b = (n * draw.integer(1, 9) / 10 for n in (a, size - a))
    draw.require(
        both.is_integer() and only_b.is_integer() and min(both, only_b, a - both, size - a - only_b) > 2
    )
    return Crossed(draw.variant("features"), int(both), a - int(both), int(only_b), size - a - int(only_b))
