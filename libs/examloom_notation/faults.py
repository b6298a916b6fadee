"""Finds what a teacher would mark as bad notation in printed mathematics."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from examloom_contracts.base import Locale
from examloom_notation.conventions import CONVENTIONS
from examloom_notation.parsing import parse
from examloom_notation.tree import Binary, Name, Node, NotationError, Number, Sign, walk


class Fault(NamedTuple):
    code: str
    message: str


def _in_tree(node: Node) -> Iterator[Fault]:
    match node:
        case Binary("+" | "-" | "*" | ":", _, Sign()):
            yield Fault("double_sign", "A sign follows an operator without brackets.")
        case Binary("", Number("1" | "0" as factor, ""), Name() | Binary("^", Name())):
            yield Fault("needless_factor", f"A letter has the coefficient {factor}.")
        case Binary("^", Name(), Number("1", "")):
            yield Fault("needless_exponent", "A letter has the exponent 1.")
        case Sign("-", Number() as size) if size.value == 0:
            yield Fault("negative_zero", "Zero has a minus sign.")
        case Number(digits) if node.places > 11 and re.search(r"[1-9]\.?\d*?(0{7}|9{7})\d{1,4}$", digits):
            yield Fault("float_noise", f"{digits} looks like a rounding artefact.")


def _in_text(math: str, locale: Locale) -> Iterator[Fault]:
    symbols = re.sub(r"\\text\{[^{}]*\}|_\{[^{}]*\}", "", math)
    conventions = CONVENTIONS[locale]
    foreign_mark = {
        "de-DE": r"\d\.(\d|\\overline)",
        "pt-BR": r"\d\.(?!\d{3}(?!\d))\d|(?<![\d.])0\.\d",
    }.get(locale, r"\d\{,\}(?!\d{3}(?!\d))|(?<![\d}])0\{,\}")
    if re.search(foreign_mark, symbols):
        yield Fault("decimal_mark", f"The decimal mark in {locale} is '{conventions.decimal}'.")
    if "*" in symbols or (locale == "de-DE" and re.search(r"\\div|\\times|[÷×]", symbols)):
        yield Fault("foreign_operator", f"This sign for multiplying or dividing is not used in {locale}.")
    if locale == "pt-BR" and r"\sin" in symbols:
        yield Fault("foreign_function", "The sine is written 'sen' in pt-BR.")
    if "@" in symbols:
        yield Fault("unfilled_reference", "A reference was printed instead of its mathematics.")


def notation_faults(math: str, locale: Locale) -> list[Fault]:
    """Of one formula, given without its dollar signs."""
    try:
        in_tree = [fault for node in walk(parse(math, locale)) for fault in _in_tree(node)]
    except NotationError as error:
        in_tree = [Fault("unreadable", str(error))]
    return list(dict.fromkeys([*in_tree, *_in_text(math, locale)]))
