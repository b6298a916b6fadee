"""Puts mathematics that was typed as plain text, such as `3x - 8 = 13` or `0,5 · 4`, between dollar signs."""

import re
from collections.abc import Iterator

from examloom_contracts.base import Locale
from examloom_notation.parsing import parse
from examloom_notation.tree import NotationError
from examloom_notation.units import is_unit, neutral_unit

_SPAN = re.compile(r"((?<!\\)\$(?:\\.|[^$\\])+\$)")
_SIGNS = "-+−–·⋅×*:÷/=<>≤≥≠≈^±"
_FUNCTIONS = r"sqrt|sin|sen|cos|tan|log|ln|abs|ggT|kgV|gcd|GCF|HCF|LCM|lcm|mdc|mmc|MDC|MMC|pi"
_TOKEN = re.compile(
    rf"(?:{_FUNCTIONS}|[A-Za-zπ](?![A-Za-z]{{2}})|[{_SIGNS}\d.,;()\[\]{{}}|²³⁰¹⁴-⁹⁻₀-₉√∅½⅓⅔¼¾%°€_□☐?!])+"
)
_TWO_LETTERS = re.compile(r"\(?[A-Za-z]{2}[).,:]*|\(?[A-Za-z]\.[A-Za-z]\.?[,)]?")
_OPERATION = re.compile(rf"[{_SIGNS}²³⁴-⁹√(½⅓⅔¼¾]|\d[a-z]|\d \? \d")


def marked(text: str, locale: Locale) -> str:
    pieces = _SPAN.split(text)
    return "".join(piece if at % 2 else " ".join(_marked(piece, locale)) for at, piece in enumerate(pieces))


def _belongs(token: str, run: list[str]) -> bool:
    bare = token.rstrip(".,;:?!)")
    if run and run[-1][-1].isdigit() and len(bare) > 1 and bare != "in" and is_unit(neutral_unit(bare)):
        return True
    if _TWO_LETTERS.fullmatch(token) and not (run and run[-1][-1] in _SIGNS):
        return False
    return len(token) < 200 and bool(_TOKEN.fullmatch(token))


def _joins(run: list[str], token: str, following: str) -> bool:
    """Two operands side by side are two formulas, but for `2 1/3`, `1 000`, `3 x 4` and `5 m`."""
    before = run[-1]
    unclosed = sum(map("".join(run).count, "([{")) > sum(map("".join(run).count, ")]}"))
    if unclosed or (before in ("x", "?") and run[1:] and (token[0].isdigit() or token[0] in "(=")):
        return True
    if before[-1] in ".,;?!" or (before[-1] == ":" and len(before) > 1):
        return False
    if before[-1] in _SIGNS or token[0] in _SIGNS.replace("-", "").replace("−", "") or token in ("-", "−"):
        return True
    if token[0] in "-−(":
        return not before.isalpha() and not re.fullmatch(r"\([\d.,]+\)[.,]?", token)
    if "___" in (before, token):
        return before[-1].isdigit() or (run[1:] != [] and token[0].isdigit()) or is_unit(token.rstrip(".,;"))
    unit = token.rstrip(".,;:?!")
    return before[-1] in "0123456789)" and (
        (token[0].isdigit() and before[-1] != ")")
        or (token == "x" and following[:1] in tuple("0123456789("))
        or (unit not in ("a", "e", "o") and is_unit(neutral_unit(unit)))
    )


def _marked(text: str, locale: Locale) -> Iterator[str]:
    run: list[str] = []
    tokens = text.split(" ")
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        belongs = bool(token) and _belongs(token, run)
        if run and not (belongs and len(run) < 120 and _joins(run, token, following)):
            yield _formula(" ".join(run), locale)
            run = []
        if belongs:
            run.append(token)
        else:
            yield token
    if run:
        yield _formula(" ".join(run), locale)


def _formula(typed: str, locale: Locale) -> str:
    core = typed.rstrip(".,;:? ")
    lead = core[: len(core) - len(core.lstrip(":– "))] if core[:2] in (": ", "– ") else ""
    formula = re.sub(r"(?<=[\d)]) x (?=[\d(])", " × ", core[len(lead) :]).replace("–", "-")
    formula = re.sub(r"___|[□☐]", "?", formula)
    if not _OPERATION.search(formula) or not re.search(r"[\d½⅓⅔¼¾∅{]|\b[a-z]\b.*\b[a-z]\b", formula):
        return typed
    try:
        parse(formula.removeprefix("=").removesuffix("="), locale)
    except NotationError:
        return typed
    return f"{lead}${formula}${typed[len(core) :]}"
