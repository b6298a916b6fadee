"""The mass is kept in a reaction, and substances react in a fixed ratio."""

from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Say, choice, drill, justify, story
from examloom_designer.skills.physics.quantities import Measure, as_part, asked, one_of, written

COMPOUNDS = {
    "magnesium": ("0.6", "0.4"),
    "copper": ("0.8", "0.2"),
    "calcium": ("0.5", "0.2"),
    "iron": ("0.7", "0.3"),
    "carbon": ("0.3", "0.8"),
}
"""Grams of the element and of the oxygen that react with each other."""
DECOMPOSING = {"limestone": ("2.5", "1.1"), "magnesite": ("2.1", "1.1"), "copper": ("3.1", "1.1")}
"""Grams of the carbonate and of the carbon dioxide that it gives off."""
OXIDE, OXYGEN, GAS, REST, EXCESS = (
    Measure(name, "m", "g") for name in ("oxide", "oxygen", "gas", "rest", "excess")
)


def _burnt(draw: Draw) -> tuple[Say, Decimal, Decimal]:
    name, scale = draw.choice(list(COMPOUNDS)), draw.integer(2, 12)
    element, oxygen = (Decimal(grams) * scale for grams in COMPOUNDS[name])
    return Say(f"elements.{name}"), element, oxygen


def combining(draw: Draw) -> Problem:
    name, element, oxygen = _burnt(draw)
    own, total = OXIDE.of(element), element + oxygen
    if draw.in_turn((True, False)):
        told, both = (
            Say("combines", element=name, own=own, oxygen=OXYGEN.of(oxygen)),
            f"{written(own)} + {written(OXYGEN.of(oxygen))}",
        )
        wrong = {"subtracted": abs(element - oxygen), "gas_weightless": element}
        return asked(draw, OXIDE, total, both, [Say("kept"), both], told=told, constants=(), **wrong)
    told, rest = (
        Say("forms", element=name, own=own, oxide=OXIDE.of(total)),
        f"{written(OXIDE.of(total))} - {written(own)}",
    )
    return asked(
        draw,
        OXYGEN,
        oxygen,
        rest,
        [Say("kept"), rest],
        told=told,
        summed=total + element,
        equal_masses=element,
    )


def several(draw: Draw) -> Problem:
    return as_part(combining(draw), Say("calculate"))


def heating(draw: Draw) -> Problem:
    name, scale = draw.choice(list(DECOMPOSING)), draw.integer(2, 9)
    solid, gas = (Decimal(grams) * scale for grams in DECOMPOSING[name])
    dish = one_of(draw, "18.5 22.4 25.3 31.6 40.2")
    before, empty, after = GAS.of(solid), GAS.of(dish), GAS.of(dish + solid - gas)
    told = Say("heated", carbonate=Say(f"carbonates.{name}"), before=before, empty=empty, after=after)
    left = f"{written(after)} - {written(empty)}"
    steps: list[str | Say] = [
        f"{left} = {written(REST.of(solid - gas))}",
        Say("kept"),
        f"{written(before)} - {written(REST.of(solid - gas))}",
    ]
    check = f"{written(before)} - ({left})"
    return asked(draw, GAS, gas, check, steps, told=told, residue=solid - gas, no_dish=dish - gas)


def scaled(draw: Draw) -> Problem:
    name, element, oxygen = _burnt(draw)
    factor = draw.integer(2, 5)
    own, oxide, more, needed = (
        OXIDE.of(grams) for grams in (element, element + oxygen, element * factor, oxygen * factor)
    )
    taken = f"{written(oxide)} - {written(own)}"
    steps = [
        f"{taken} = {written(OXYGEN.of(oxygen))}",
        f"({written(more)})/({written(own)}) = {factor}",
        f"{factor} * {written(OXYGEN.of(oxygen))}",
    ]
    first, check = (
        Say("forms", element=name, own=own, oxide=oxide),
        f"({taken}) * ({written(more)})/({written(own)})",
    )
    if not draw.hard:
        told, measure = Say("again", first=first, element=name, more=more), Measure("now", "m", "g")
        return asked(
            draw,
            measure,
            needed.amount,
            check,
            steps,
            told=told,
            unscaled=oxygen,
            whole_oxide=(element + oxygen) * factor,
        )
    spare = draw.integer(2, 9)
    offered = OXYGEN.of(oxygen * factor + spare)
    told = Say("sealed", first=first, element=name, more=more, offered=offered)
    steps = [*steps[:-1], f"{steps[-1]} = {written(needed)}", f"{written(offered)} - {written(needed)}"]
    return asked(
        draw,
        EXCESS,
        spare,
        f"{written(offered)} - {check}",
        steps,
        told=told,
        unscaled=oxygen * (factor - 1) + spare,
    )


FORMS = [
    choice(combining, levels=["easy"]),
    drill(several, levels=["easy"], parts=(2, 2)),
    justify(combining, levels=["medium"]),
    story(heating, levels=["medium"]),
    choice(heating, levels=["medium"]),
    justify(heating, levels=["hard"]),
    story(scaled, levels=["medium", "hard"]),
    justify(scaled, levels=["hard"]),
]
