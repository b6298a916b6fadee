import pytest

from examloom_contracts.checks import Truth, Value
from examloom_designer.skills.expressions.sums import poly, term
from examloom_renderer.expectations import expectation_of
from tests.support.designed import designed
from tests.support.proof import ask, assert_proved, codes


def test_a_product_of_sums_keeps_its_four_terms_until_they_are_collected() -> None:
    product = poly(2, 3) * poly(1, -1)
    assert str(product) == "2x^2 - 2x + 3x - 3"
    assert str(product.collected()) == "2x^2 + x - 3"
    assert str((term(1, "x") - term(1, "x")).collected()) == "0"


@pytest.mark.parametrize(
    ("prompt", "check", "right", "wrong"),
    [
        ("$3(x + 2)$", Truth(statement='is_built_as(@1, "product")'), "True", "False"),
        ("$3x + 2$", Truth(statement='is_built_as(@1, "product")'), "False", "True"),
        (r"$\sqrt{2} \times \sqrt{8}$", Truth(statement="is_rational(@1)"), "True", "False"),
        (r"$\pi + 2$", Truth(statement="is_rational(@1)"), "False", "True"),
        (r"$\frac{x + 4}{2x - 6}$", Value(expression="solution(below(@1) = 0)"), "3", "$-4$"),
    ],
)
def test_the_build_of_a_term_is_judged_as_printed(
    prompt: str, check: Truth | Value, right: str, wrong: str
) -> None:
    assert_proved(ask(prompt, check, right))
    assert "wrong_answer" in codes(ask(prompt, check, wrong))


def test_a_system_among_the_options_is_not_taken_for_a_leaked_result() -> None:
    draft = designed(
        country="USA", subject="Math", grade=8, topic="8.EE.C.8c", types=["multiple_choice"], questions=2
    )
    assert any("cases" in part.answer for question in draft.questions for part in question.parts)
    assert not any("cases" in result for result in expectation_of(draft).results)
