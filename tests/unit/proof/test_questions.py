from decimal import Decimal

import pytest

from examloom_contracts.checks import Drawing, Order, Solutions, Value, Verdict
from examloom_contracts.figures import FractionModel, Plane
from examloom_contracts.items import CommonError, Entry, Option, Part
from examloom_validator.proof import prove
from tests.support.proof import ask, assert_proved, choose, codes

VALUE = Value(expression="@1")
STORY = Value(expression="3*4 + 5")


@pytest.mark.parametrize(
    ("options", "found"),
    [
        (("0.5", "2", "5"), set()),
        (("0.5", "$\\frac{1}{2}$", "5"), {"several_correct_options", "duplicate_option"}),
        (("0.5", "2", "$\\frac{4}{2}$"), {"duplicate_option"}),
        (("3", "2", "5"), {"no_correct_option", "wrong_answer"}),
        (("2", "0.5", "5"), {"wrong_answer"}),
        (("0.5", "$2 +$"), {"undecided"}),
    ],
)
def test_every_option_is_judged(options, found):
    assert codes(choose("$1 \\div 2$", VALUE, *options)) == found


def test_an_option_that_repeats_the_task_is_a_second_right_one():
    assert "several_correct_options" in codes(choose("$a + a$", VALUE, "$2a$", "$a + a$"))


def test_a_select_must_mark_every_right_option():
    def select(*marked):
        options = tuple(
            Option(text=text, correct=text in marked) for text in ("$2 + 4$", "$2 \\times 3$", "$2^3$")
        )
        return ask("$12 \\div 2$", VALUE, "; ".join(marked), response="select", options=options)

    assert_proved(select("$2 + 4$", "$2 \\times 3$"))
    assert codes(select("$2 + 4$")) == {"several_correct_options"}


def test_the_answer_must_be_the_marked_option():
    question = choose("$1 + 1$", VALUE, "2", "3")
    edited = question.parts[0].model_copy(update={"answer": "3"})
    assert codes(question.model_copy(update={"parts": (edited,)})) == {"wrong_answer"}


def test_alternatives_must_be_right_and_common_errors_wrong():
    assert_proved(ask("$1 \\div 2$", VALUE, "0.5", alternatives=("$\\frac{1}{2}$",)))
    assert codes(ask("$1 \\div 2$", VALUE, "0.5", alternatives=("0.2",))) == {"wrong_answer"}
    adding = (CommonError(text="Added.", answer="4"),)
    assert codes(ask("$2 \\times 2$", VALUE, "4", common_errors=adding)) == {"common_error_is_right"}


def test_a_tolerance_admits_alternatives_but_not_the_key():
    assert_proved(ask("$3 + 4$", VALUE, "7", alternatives=("7.1",), tolerance=Decimal("0.1")))
    assert codes(ask("$3 + 4$", VALUE, "7.1", tolerance=Decimal("0.1"))) == {"wrong_answer"}


def _with_entries(check, response, pairs, targets=()):
    entries = tuple(Entry(text=text, answer=answer) for text, answer in pairs)
    stated = Part(points=1, response=response, entries=entries).stated_answer()
    return ask("", check, stated, response=response, entries=entries, targets=targets)


def test_each_entry_has_exactly_one_target():
    check, pairs = Solutions(statements=("@entry",)), [("$2x = 6$", "3"), ("$x + 1 = 5$", "4")]
    assert_proved(_with_entries(check, "match", pairs, ("4", "3", "5")))
    assert codes(_with_entries(check, "match", pairs, ("4", "3", "3.0"))) == {"several_correct_options"}
    assert "wrong_answer" in codes(_with_entries(check, "match", [("$2x = 6$", "4")], ("4", "3")))


def test_an_order_is_by_value_across_units_and_without_ties():
    assert_proved(_with_entries(Order(), "order", [("1 m", "2"), ("90 cm", "1"), ("0.5 km", "3")]))
    assert codes(_with_entries(Order(), "order", [("1 m", "1"), ("90 cm", "2")])) == {"wrong_answer"}
    assert codes(_with_entries(Order(), "order", [("1 m", "1"), ("100 cm", "2")])) == {"duplicate_option"}


@pytest.mark.parametrize(
    ("prompt", "check", "found"),
    [
        ("3 bags of 4, and 5 more", STORY, set()),
        ("Three bags of 4, and $5$ more", STORY, set()),
        ("3 bags of 6, and 5 more", STORY, {"ungrounded_number", "unused_number"}),
        ("3 bags of 4, and 5 more, in 2020", STORY, {"unused_number"}),
        ("3 bags of 4, and 5 more, in 2020", STORY.model_copy(update={"unused": ("2020",)}), set()),
        ("3 bags of 4", STORY, {"ungrounded_number"}),
        ("3 bags of 4", STORY.model_copy(update={"constants": ("5",)}), set()),
        ("3 times 4, and $-5$", STORY, {"unused_number"}),
        ("$3 \\times 4 - 5$", STORY, {"unreferenced_formula"}),
        ("12 m and 5 cm", Value(expression="(12 cm + 5 cm)/(1 cm)"), {"wrong_unit"}),
    ],
)
def test_the_check_must_be_about_what_is_printed(prompt, check, found):
    assert codes(ask(prompt, check, "17")) == found


def test_a_claim_under_judgement_does_not_ground_the_model():
    check = Verdict(of=Value(expression="12"), candidate="12")
    assert "ungrounded_number" in codes(ask("Ava gets 12. Is she right?", check, "Yes"))
    assert "undecided" in codes(ask("Ava gets 120. Is she right?", check, "Yes"))


def test_an_answer_is_derived_from_the_figure():
    check = Value(expression="@fraction")
    assert_proved(ask("", check, "$\\frac{3}{8}$", figure=FractionModel(parts=8, shaded=3)))
    assert codes(ask("", check, "$\\frac{3}{8}$", figure=FractionModel(parts=8, shaded=4))) == {
        "wrong_answer"
    }


def test_a_drawing_is_proved_on_the_finished_figure():
    def mirrored(image, said):
        key = Plane(points={"A": (1, 2), "B": image}, added="B", window=(-3, 3, -3, 3))
        check = Drawing(statements=("@B = reflect(@A, ((0, 0), (0, 1)))",))
        return ask("Reflect.", check, said, response="draw", figure=key.blank(), answer_figure=key)

    assert_proved(mirrored((-1, 2), "$B(-1, 2)$"))
    assert codes(mirrored((1, -2), "$B(1, -2)$")) == {"wrong_answer"}
    assert codes(mirrored((-1, 2), "$B(1, -2)$")) == {"wrong_answer"}


@pytest.mark.parametrize(
    ("origin", "check", "label"),
    [
        ("bank", None, "bank"),
        ("bank", VALUE, "proved"),
        ("skill", None, "unverified"),
        ("model", VALUE, "proved"),
        ("model", Value(expression="@1 + 0"), "unverified"),
    ],
)
def test_the_label_says_how_the_answer_is_known(origin, check, label):
    question = ask("$3 + 4$", check, "7").model_copy(update={"origin": origin})
    assert prove(question, "en-US").verification == label


@pytest.mark.parametrize(("response", "label"), [("text", "proved"), ("short", "unverified")])
def test_only_a_part_in_sentences_may_go_without_a_check(response, label):
    question = ask("$3 + 4$", VALUE, "7")
    parts = (*question.parts, Part(points=1, response=response, answer="Any story."))
    proof = prove(question.model_copy(update={"parts": parts}), "en-US")
    assert (proof.verification, proof.proved) == (label, (True, False))


def test_what_cannot_be_decided_is_an_error_only_in_a_skill():
    question = ask("$\\int x$", VALUE, "1")
    for origin, is_error in (("skill", True), ("document", False)):
        proof = prove(question.model_copy(update={"origin": origin}), "en-US")
        assert (proof.verification, proof.findings[0].is_error) == ("unverified", is_error)
