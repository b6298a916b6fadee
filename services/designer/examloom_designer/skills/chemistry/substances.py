"""Chemical formulas, their masses, and the reactions of `reactions.txt`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path

ATOMIC_MASSES = {
    "H": "1", "Li": "7", "C": "12", "N": "14", "O": "16", "Na": "23", "Mg": "24", "Al": "27", "P": "31",
    "S": "32", "Cl": "35.5", "K": "39", "Ca": "40", "Fe": "56", "Cu": "63.5", "Zn": "65", "Ag": "108",
}  # fmt: skip
"""In g/mol, rounded as school tables have them."""
SIMPLE = ("H2O", "CO2", "NH3", "CH4", "SO2", "SO3", "C3H8", "H2O2", "Al2O3", "Fe2O3", "MgCl2", "C2H6", "Na2O")
LONGER = ("H2SO4", "CaCO3", "H3PO4", "C6H12O6", "Na2CO3", "KNO3", "C2H5OH", "CH3COOH", "NH4NO3", "NaHCO3")
BRACKETED = ("Ca(OH)2", "Al(OH)3", "Mg(NO3)2", "Al2(SO4)3", "(NH4)2SO4", "Ca3(PO4)2", "Ca(NO3)2", "(NH4)2CO3")


def chem(formula: str, times: int | str = 1) -> str:
    return f'{"" if times == 1 else times} chem("{formula}")'.strip()


def terms(formula: str) -> list[tuple[str, int, int]]:
    """Each symbol as it is written, with its own index and that of its bracket."""
    found = []
    for inner, outer, bare in re.findall(r"\((\w+)\)(\d+)|(\w+)", formula):
        symbols = re.findall(r"([A-Z][a-z]?)(\d*)", inner or bare)
        found += [(symbol, int(index or 1), int(outer or 1)) for symbol, index in symbols]
    return found


def atoms(formula: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for symbol, index, outer in terms(formula):
        counts[symbol] += index * outer
    return counts


def molar_mass(formula: str) -> Decimal:
    return sum((Decimal(ATOMIC_MASSES[symbol]) * n for symbol, n in atoms(formula).items()), Decimal(0))


@dataclass(frozen=True)
class Reaction:
    formulas: tuple[str, ...]
    coefficients: tuple[int, ...]
    reactants: int
    """How many of the formulas stand on the left."""

    def written(self, coefficients: Sequence[int | str] = ()) -> str:
        parts = [chem(*pair) for pair in zip(self.formulas, coefficients or self.coefficients, strict=True)]
        return f"{' + '.join(parts[: self.reactants])} -> {' + '.join(parts[self.reactants :])}"

    def counts(self, coefficients: Sequence[int]) -> dict[str, tuple[int, int]]:
        """The atoms of each element on the left and on the right."""
        sides: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
        for at, (formula, times) in enumerate(zip(self.formulas, coefficients, strict=True)):
            sides[at >= self.reactants].update({symbol: n * times for symbol, n in atoms(formula).items()})
        return {symbol: (count, sides[1][symbol]) for symbol, count in sides[0].items()}


@cache
def reactions() -> list[Reaction]:
    found = []
    for line in Path(__file__).with_name("reactions.txt").read_text("utf-8").splitlines():
        members = [member.rpartition(" ") for member in re.split(r" \+ | -> ", line)]
        coefficients = tuple(int(times or 1) for times, _, _ in members)
        formulas = tuple(formula for _, _, formula in members)
        found.append(Reaction(formulas, coefficients, line.partition("->")[0].count("+") + 1))
    return found
