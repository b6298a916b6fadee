import pytest

from benchmarks.round_trip import errors, markdown_of, read
from examloom_contracts.items import Part, Question, Step
from examloom_document.writing.answers import answers_at_a_glance
from tests.support.designer import draft_for


@pytest.mark.parametrize(
    ("answer", "sentence", "shown"),
    [
        ("12", "Mia has 12 beads.", "Mia has **12** beads."),
        ("1,200", "In all, 1,200 people came.", "In all, **1,200** people came."),
        ("9", "2 squares to the right is 9.", "9"),
        ("9", "To the right: 9", "9"),
        ("12 cm", "The pencil is 12 cm long.", "12 cm"),
        ("12", "Count on from 112.", "12"),
    ],
)
def test_a_bare_count_stands_in_its_sentence(answer, sentence, shown):
    part = Part(prompt="How many?", points=1, response="work", answer=answer, steps=(Step(text=sentence),))
    assert answers_at_a_glance(Question.model_construct(parts=(part,)), nouns=True) == shown


def test_a_key_passes_with_a_bare_or_reworded_count_but_not_with_another():
    request = {"country": "USA", "subject": "Math", "grade": 2, "topic": "Word problems"}
    draft = draft_for(request | {"skills": ["add_subtract_stories"], "types": ["word_problem"]})
    (test, key), question = markdown_of(draft), draft.questions[0]
    count, sentence = question.parts[0].answer, answers_at_a_glance(question, nouns=True)
    assert f"| {sentence} |" in key
    assert sentence != count
    for cell, passes in (
        (sentence, True),
        (count, True),
        (f"{count} apples", True),
        (f"1{count} apples", False),
    ):
        assert (not errors(read(test, key.replace(f"| {sentence} |", f"| {cell} |"))[1])) == passes
