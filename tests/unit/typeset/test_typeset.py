from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examloom_notation.typeset.html import html
from examloom_notation.typeset.plain import plain
from examloom_notation.typeset.reading import read
from examloom_notation.typeset.tree import (
    Blank,
    Fenced,
    Fraction,
    Grid,
    Number,
    Root,
    Scripts,
    Variable,
    Words,
)


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        ("3x-8=-13", "3x − 8 = −13"),
        (r"2\cdot(-3)", "2 · (−3)"),
        (r"0{,}5+1,25", "0,5 + 1,25"),
        (r"2\frac12", "2 1/2"),
        (r"\frac{x+1}{3}", "(x + 1)/3"),
        ("x^10+a_1", "x¹⁰ + a₁"),
        (r"\sqrt[3]{27}", "³√27"),
        (r"90^\circ", "90°"),
        ("P(2|-3)", "P(2|−3)"),
        ("|x|-1", "|x| − 1"),
        (r"5\,\text{cm}^2", "5 cm²"),
        (r"\mathbb{L}=\{1;2\}", "𝕃 = {1; 2}"),
        (r"x\not=3", "x ≠ 3"),
        ("x<=3", "x ≤ 3"),
        (r"\unheard{of}", r"\unheard{of}"),
    ],
)
def test_signs_and_spaces_are_set_as_in_a_textbook(latex, shown):
    assert plain(read(latex)) == shown


def test_a_power_applies_to_the_whole_bracket():
    assert read(r"(\frac{1}{x})^2") == (
        Scripts((Fenced("(", (Fraction((Number("1"),), (Variable("x"),)),), ")"),), above=(Number("2"),)),
    )


def test_column_arithmetic_keeps_its_alignment_and_its_rule():
    (grid,) = read(r"\begin{array}{r|l} 12 & 3 \\ 4 \\ \hline \square \end{array}")
    assert isinstance(grid, Grid)
    assert (grid.columns, grid.rules_above, grid.rules_before) == (("right", "left"), {2}, {1})
    assert grid.rows[2] == ((Blank(),), ())


def test_an_unfinished_formula_keeps_what_was_typed():
    assert read(r"\sqrt{x") == (Root((Variable("x"),)),)


@pytest.mark.parametrize(
    "latex", ["{" * 500, "(" * 900 + ")" * 900, "x" + "^2" * 900, r"\sqrt" * 700, "1+" * 9000]
)
def test_endless_nesting_is_printed_as_typed(latex):
    assert read(latex) == (Words(latex),)


def test_brackets_grow_only_around_tall_content():
    assert "scaleY" in html(r"(\frac{1}{2})")
    assert "scaleY" not in html("(x+1)")


PIECES = [*"{}[]()^_&|<>x1 ,-", "\\\\", r"\frac", r"\sqrt", r"\left", r"\right", r"\text", r"\hline", r"\not"]
PIECES += [r"\begin{cases}", r"\begin{array}", r"\end{array}", r"\hspace", r"\vec", "<script>", "\\"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_whatever_is_typed_gives_well_formed_html_of_our_own_elements(latex):
    root = ElementTree.fromstring(f"<span>{html(latex).replace('&nbsp;', ' ')}</span>")
    assert {element.tag for element in root.iter()} <= {"span", "i", "sup", "sub"}


def test_a_minus_is_a_sign_after_a_box_for_a_relation_and_an_operation_after_a_box_for_a_number():
    assert read(r"-3 \;\square\; -5")[-2] == read("-5")[0]
    assert read(r"\square - 5")[-2] == read("3 - 5")[1] != read("-5")[0]
