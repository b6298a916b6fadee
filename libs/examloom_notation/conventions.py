"""How each locale writes mathematics, and the symbols that all of them share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from examloom_contracts.base import Locale


@dataclass(frozen=True)
class Conventions:
    decimal: str
    group: str
    group_from: int
    """Whole numbers with fewer digits are not grouped."""
    cross: bool
    """Multiplies with × rather than ·."""
    obelus: bool
    """Divides with ÷ rather than a colon."""
    separator: str
    coordinates: str
    solution_set: str
    words: Mapping[str, str] = field(default_factory=dict)
    """Local names of functions, connectives and units."""


_LITRES = {"l": "L", "ml": "mL", "cl": "cL", "dl": "dL", "hl": "hL"}
_GERMAN = {"gcd": "ggT", "lcm": "kgV", "or": "oder", "and": "und", "not": "nicht", "remainder": "R"}
_PORTUGUESE = {
    "gcd": "mdc", "lcm": "mmc", "sin": "sen", "tan": "tg", "arcsin": "arcsen", "arctan": "arctg",
    "or": "ou", "and": "e", "not": "não", "remainder": "resto",
}  # fmt: skip
_AMERICAN = {"gcd": "GCF", "lcm": "LCM", "remainder": "R"}
_BRITISH = {"gcd": "HCF", "lcm": "LCM", "remainder": "r"}

NEUTRAL = Conventions(".", "", 0, False, False, ",", ",", "L")
CONVENTIONS: dict[Locale | None, Conventions] = {
    None: NEUTRAL,
    "de-DE": Conventions(",", "\u202f", 5, False, False, ";", "|", "L", _GERMAN),
    "en-US": Conventions(".", ",", 4, True, True, ",", ",", "S", _AMERICAN | _LITRES),
    "en-GB": Conventions(".", ",", 5, True, True, ",", ",", "S", _BRITISH),
    "pt-BR": Conventions(",", ".", 4, False, True, ";", ",", "S", _PORTUGUESE | _LITRES),
}

LETTERS = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "varepsilon": "ε", "eta": "η", "theta": "θ",
    "lambda": "λ", "mu": "μ", "pi": "π", "rho": "ρ", "sigma": "σ", "tau": "τ", "varphi": "φ", "omega": "ω",
    "Delta": "Δ", "Omega": "Ω",
}  # fmt: skip

SPECIAL_NAMES = {
    "infinity": (r"\infty", "∞"),
    "ellipsis": (r"\ldots", "…"),
    "naturals": (r"\mathbb{N}", "ℕ"),
    "integers": (r"\mathbb{Z}", "ℤ"),
    "rationals": (r"\mathbb{Q}", "ℚ"),
    "reals": (r"\mathbb{R}", "ℝ"),
}
"""Each with its LaTeX and its plain form, as in the tables below."""

RELATIONS = {
    "=": ("=", "="), "!=": (r"\neq", "≠"), "<": ("<", "<"), ">": (">", ">"), "<=": (r"\leq", "≤"),
    ">=": (r"\geq", "≥"), "~": (r"\approx", "≈"), "?": (r"\;\square\;", "□"), "in": (r"\in", "∈"),
    "notin": (r"\notin", "∉"), "->": (r"\rightarrow", "→"), "∥": (r"\parallel", "∥"), "⊥": (r"\perp", "⊥"),
    "≅": (r"\cong", "≅"), "∼": (r"\sim", "∼"), "⊂": (r"\subset", "⊂"), "≙": (r"\triangleq", "≙"),
    "∣": (r"\mid", "∣"), "∤": (r"\nmid", "∤"),
}  # fmt: skip

SET_OPERATIONS = {"union": (r"\cup", "∪"), "intersection": (r"\cap", "∩"), "without": (r"\setminus", "∖")}
SHAPE_MARKS = {"angle": (r"\angle", "∠"), "triangle": (r"\triangle", "△")}
ACCENTS = {"segment": r"\overline", "vector": r"\vec", "arc": r"\widehat"}
CURRENCIES = {"EUR": "€", "USD": "$", "GBP": "£", "BRL": "R$"}

LATEX_FUNCTIONS = frozenset({"sin", "cos", "tan", "arcsin", "arccos", "arctan", "log", "ln", "lg"})
FUNCTIONS = {name: name for name in (*LATEX_FUNCTIONS, "sqrt", "abs", "gcd", "lcm", "min", "max")} | {
    words[name]: name
    for words in (_GERMAN, _PORTUGUESE, _AMERICAN, _BRITISH)
    for name in ("gcd", "lcm", "sin", "tan", "arcsin", "arctan")
    if name in words
} | {"GCD": "gcd", "MDC": "gcd", "MMC": "lcm", "Wurzel": "sqrt", "raiz": "sqrt"}  # fmt: skip
"""Every spelling of a function that a sheet may hold, with its neutral name."""

CONNECTIVES = {"or": "or", "oder": "or", "ou": "or", "and": "and", "und": "and"} | dict.fromkeys(
    ("not", "nicht", "não"), "not"
)
REMAINDER_WORDS = frozenset({"R", "r", "Rest", "resto", "remainder", "rem"})
