"""Experiments of two or three stages, with and without replacement."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import perm

from examloom_contracts.checks import Drawing, Value
from examloom_contracts.figures import Branch, Tree
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Words,
    choice,
    decimal,
    figure,
    justify,
    story,
    task,
)
from examloom_designer.skills.probability.devices import chance_mistakes, counted_out

_EVENTS = {
    "both": ((0, 0),),
    "neither": ((1, 1),),
    "mixed": ((0, 1), (1, 0)),
    "same": ((0, 0), (1, 1)),
    "some_red": ((0, 0), (0, 1), (1, 0)),
    "some_blue": ((0, 1), (1, 0), (1, 1)),
}
_SEVERAL_PATHS = ("mixed", "same", "some_red", "some_blue")


@dataclass(frozen=True)
class Bag:
    counts: tuple[int, int]
    put_back: bool
    about: Say

    def branch(self, *path: int) -> str:
        gone = () if self.put_back else path[:-1]
        return f"{self.counts[path[-1]] - gone.count(path[-1])}/{sum(self.counts) - len(gone)}"

    def chance(self, event: str) -> Fraction:
        paths = (Fraction(self.branch(a)) * Fraction(self.branch(a, b)) for a, b in _EVENTS[event])
        return sum(paths, Fraction(0))

    def formula(self, *path: int) -> str:
        """The branch, from the numbers of the story."""
        count, later = ("@r", "@b")[path[-1]], len(path) > 1 and not self.put_back
        return f"({count} - {int(later and path[0] == path[1])}) / (@r + @b - {int(later)})"

    def tree(self, draw: Draw, added: bool) -> Tree:
        def branch(*path: int) -> Branch:
            return Branch(
                text=draw.text(Say(f"colours.{('red', 'blue')[path[-1]]}")),
                probability=self.branch(*path),
                added=added and path != (0,),
                branches=tuple(branch(*path, then) for then in (0, 1)) if len(path) == 1 else (),
            )

        return Tree(branches=(branch(0), branch(1)))


def _bag(draw: Draw, put_back: bool) -> Bag:
    red, blue = draw.sample(range(2, 8), 2)
    draw.require(red + blue <= 10)
    return Bag((red, blue), put_back, Say(draw.variant("bags"), r=red, b=blue, back=put_back))


def _event(bag: Bag, event: str, from_tree: bool = False) -> Problem:
    paths, result = _EVENTS[event], bag.chance(event)
    products = [Fraction(bag.branch(a)) * Fraction(bag.branch(a, b)) for a, b in paths]
    steps = [f"{bag.branch(a)} * {bag.branch(a, b)} = {p}" for (a, b), p in zip(paths, products, strict=True)]
    terms = (
        f"@path{a + 1}{b + 1}" if from_tree else f"{bag.formula(a)} * {bag.formula(a, b)}" for a, b in paths
    )
    other_way = replace(bag, put_back=not bag.put_back).chance(event)
    return Problem(
        instruction=Say("how_likely", event=Say(f"events.{event}")),
        answer=result,
        check=Value(expression=" + ".join(terms)),
        steps=[*steps, f"{' + '.join(map(str, products))} = {result}"] if len(paths) > 1 else steps,
        mistakes=[
            Mistake("replacement", other_way),
            Mistake("one_path", products[0]),
            Mistake("one_stage", Fraction(bag.branch(paths[0][0]))),
            Mistake("opposite", 1 - result),
            Mistake("paths_counted", Fraction(len(paths), 4)),
        ],
    )


def read_tree(draw: Draw) -> Problem:
    bag = _bag(draw, draw.pupils.grade < 9 or draw.chance())
    problem = _event(bag, draw.choice(("both", "neither") if draw.easy else _SEVERAL_PATHS), from_tree=True)
    return replace(problem, prompt=Say("shown"), figure=bag.tree(draw, added=False))


def complete_tree(draw: Draw) -> Task:
    bag = _bag(draw, draw.pupils.grade < 8 or draw.chance(0.3))
    key, places = bag.tree(draw, added=True), [(0,), (1,), *product((0, 1), repeat=2)]
    completing = Problem(
        instruction=Say("complete_tree"),
        answer=Say("see_drawing"),
        check=Drawing(
            statements=tuple(f"@p{''.join(str(n + 1) for n in at)} = {bag.formula(*at)}" for at in places)
        ),
        steps=[
            Line(f"1 - {bag.branch(0)} = {bag.branch(1)}", credit=Say("first_stage")),
            Line(say=Say("second_draw"), credit=Say("second_stage")),
        ],
        figure=key.blank(),
        answer_figure=key,
    )
    return Task(
        stem=bag.about,
        parts=[completing, _event(bag, draw.choice(_SEVERAL_PATHS))],
        bloom="Analyze" if draw.hard else None,
    )


def two_draws(draw: Draw) -> Problem:
    bag = _bag(draw, draw.easy or draw.pupils.grade < 8)
    problem = _event(bag, draw.choice(("both", "neither") if draw.easy else _SEVERAL_PATHS))
    return replace(problem, prompt=bag.about)


def claimed(draw: Draw) -> Problem:
    return replace(two_draws(draw), conclusion=Say("is_likely"), facts_first=True)


def two_dice(draw: Draw) -> Problem:
    sides = draw.choice((4, 6, 6))
    target = draw.integer(4, 2 * sides - 2)
    hits = [(a, target - a) for a in range(1, sides + 1) if 1 <= target - a <= sides]
    rolls = "pairs(integers(1, @n), integers(1, @n))"
    listing = Words(", ".join(f"{a} + {b}" for a, b in hits))
    return Problem(
        prompt=Say("two_dice", n=sides),
        instruction=Say("how_likely", event=Say("events.sum", target=target)),
        values={"target": target},
        answer=Fraction(len(hits), sides**2),
        check=Value(expression=f"count(those(r, {rolls}, x_of(r) + y_of(r) = @target)) / count({rolls})"),
        steps=[
            f"{sides} * {sides} = {sides**2}",
            Say("rolls", rolls=listing),
            *counted_out(len(hits), sides**2),
        ],
        mistakes=[Mistake("sums_counted", Fraction(1, 2 * sides - 1)), *chance_mistakes(len(hits), sides**2)],
    )


def at_least_once(draw: Draw) -> Problem:
    hit, times = decimal(Fraction(draw.choice((2, 3, 4, 6, 7, 8)), 10)), 2 if draw.pupils.grade < 9 else 3
    miss = 1 - hit
    never = miss**times
    return Problem(
        prompt=Say(draw.variant("attempts"), who=draw.person(), p=hit, n=times),
        answer=1 - never,
        check=Value(expression="1 - (1 - @p)^@n"),
        steps=[
            f"1 - {hit} = {miss}",
            Line(f"{' * '.join([str(miss)] * times)} = {never}", say=Say("never")),
            f"1 - {never} = {1 - never}",
        ],
        conclusion=Say("chance_is"),
        mistakes=[Mistake("opposite", never), Mistake("every_time", hit**times)],
    )


def three_draws(draw: Draw) -> Problem:
    red, blue = draw.sample(range(3, 7), 2)
    total = red + blue
    chances = [Fraction(perm(count, 3), perm(total, 3)) for count in (red, blue)]
    paths = [" * ".join(f"{count - gone}/{total - gone}" for gone in range(3)) for count in (red, blue)]
    alike = sum(chances)
    return Problem(
        prompt=Say("three_draws", r=red, b=blue),
        answer=1 - alike,
        check=Value(
            expression="1 - (permutations(@r, 3) + permutations(@b, 3)) / permutations(@r + @b, 3)",
            constants=("3",),
        ),
        steps=[
            Line(f"{paths[0]} = {chances[0]}", say=Say("only_red")),
            Line(f"{paths[1]} = {chances[1]}", say=Say("only_blue")),
            f"{chances[0]} + {chances[1]} = {alike}",
            f"1 - {alike} = {1 - alike}",
        ],
        mistakes=[Mistake("opposite", alike), Mistake("one_path", 1 - chances[0])],
        conclusion=Say("chance_is"),
    )


_EVERY_FORM = [
    "7.SP.C.8a",
    "HSS-CP.B.8",
    "EF08MA22",
    "EF09MA20",
    "EM13MAT312",
    "BY-GYM-M10-2-2",
    "ENG-KS3-P-4",
]
FORMS = [
    figure(read_tree, levels=["easy", "medium"]),
    choice(two_draws, levels=["easy"], codes=_EVERY_FORM),
    figure(complete_tree, levels=["medium", "hard"]),
    story(two_draws, levels=["medium"], codes=_EVERY_FORM),
    task(two_dice, levels=["medium"], codes=[*_EVERY_FORM, "7.SP.C.8b"]),
    justify(claimed, codes=_EVERY_FORM),
    story(at_least_once, levels=["medium", "hard"], codes=_EVERY_FORM),
    story(three_draws, levels=["hard"], grades=(9, 12), codes=_EVERY_FORM),
]
