"""The only source of chance in a skill, and what it may know about the class."""

from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import gcd
from random import Random
from typing import TypeVar

from examloom_contracts.base import Level, Locale
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.authoring.values import Person, Printable, decimal
from examloom_designer.authoring.voice import Voice
from examloom_school.locales import customs

T = TypeVar("T")
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
ATTEMPTS = 400
"""Preferences alone may reject a dozen sound problems, each of which took many draws."""
_PICKS = 200
PATIENCE = 12


class Redraw(Exception):
    """These numbers are no good; the problem is drawn again."""


class Exhausted(Exception):
    """No draw met the skill's requirements."""


class Draw:
    def __init__(
        self, seed: str, level: Level, pupils: Pupils, voice: Voice, size: int | None = None
    ) -> None:
        self.level = level
        self.easy, self.medium, self.hard = (level == each for each in LEVELS)
        self.pupils = pupils
        self.voice = voice
        self.size = size
        """How many parts the assembly would like a drill to have."""
        self.part = 0
        """Which problem of this question is being drawn, from 0."""
        self._random = Random(seed)
        self._offset = self._random.randrange(5040)
        self._named: list[Person] = []
        self._patience = PATIENCE

    def by_level(self, easy: T, medium: T, hard: T) -> T:
        return easy if self.easy else medium if self.medium else hard

    def require(self, condition: object) -> None:
        """Draws the problem again unless the condition holds."""
        if not condition:
            raise Redraw

    def prefer(self, condition: object) -> None:
        """Like `require`, but gives in after a dozen draws for one question."""
        if not condition and self._patience:
            self._patience -= 1
            raise Redraw

    def attempt(self, make: "Callable[[Draw], T]") -> T:
        for _ in range(ATTEMPTS):
            try:
                return make(self)
            except Redraw:
                continue
        raise Exhausted(f"{ATTEMPTS} draws of {make.__qualname__} in a row were rejected")

    def integer(self, low: int, high: int, *, step: int = 1, without: Collection[int] = ()) -> int:
        """Both ends included. If there is no such number, the problem is drawn again."""
        self.require(low <= high)
        for _ in range(_PICKS):
            if (number := self._random.randrange(low, high + 1, step)) not in without:
                return number
        raise Redraw

    def signed(self, low: int, high: int) -> int:
        """Of that size, and negative half the time if the class has met negative numbers."""
        return self.integer(low, high) * (self.choice((1, -1)) if self.pupils.negatives else 1)

    def decimal(self, low: float, high: float, places: int = 1) -> Decimal:
        """With exactly that many places."""
        scale = 10**places
        units = self.integer(round(low * scale), round(high * scale))
        return decimal(Fraction(units, scale)) if units % 10 else self.decimal(low, high, places)

    def fraction(self, denominators: Sequence[int] = (2, 3, 4, 5, 6, 8, 10), *, below: int = 1) -> Fraction:
        """In lowest terms, positive and not whole."""
        denominator = self.choice(denominators)
        numerators = [n for n in range(1, below * denominator) if gcd(n, denominator) == 1]
        return Fraction(self.choice(numerators), denominator)

    def chance(self, probability: float = 0.5) -> bool:
        return self._random.random() < probability

    def choice(self, options: Sequence[T]) -> T:
        return self._random.choice(options)

    def in_turn(self, options: Sequence[T]) -> T:
        """Another option for each part of a question, so that a) b) c) differ in kind."""
        return options[(self._offset + self.part) % len(options)]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        return self._random.sample(options, count)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))

    def person(self) -> Person:
        """Someone whose name has another initial than the last few that were drawn."""
        taken = {person.name[0] for person in self._named[-4:]}
        self._named.append(self.choice([p for p in _people(self.pupils.locale) if p.name[0] not in taken]))
        return self._named[-1]

    def variant(self, group: str) -> str:
        """The key of one of a group's entries in the wording, such as `stories.taxi`."""
        return self.choice(self.voice.variants(group))

    def text(self, value: Printable) -> str:
        """As the pupil reads it: for the labels and cells of a figure."""
        return self.voice.text(value)


@cache
def _people(locale: Locale) -> tuple[Person, ...]:
    names = customs(locale).names
    return tuple(Person(name, gender == "female") for gender in names for name in names[gender])
