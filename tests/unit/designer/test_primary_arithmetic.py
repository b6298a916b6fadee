import pytest

from examloom_contracts.base import Level, Locale
from examloom_contracts.figures import Table
from examloom_contracts.items import Question
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.catalog import all_skills
from examloom_designer.samples import sample_brief
from examloom_notation.parsing import parse
from examloom_notation.typeset.html import html
from examloom_validator.proof import prove


def drawn(skill_id: str, form: str, grade: int, level: Level = "easy", locale: Locale = "de-DE") -> Question:
    skill = next(skill for skill in all_skills() if skill.id == skill_id)
    brief = sample_brief(skill, locale, grade)
    assert brief
    chosen = next(each for each in skill.forms if each.name == form)
    return skill.question(chosen, level, Pupils.of(brief.classroom, locale), "seed", 1)


def findings(question: Question, **changes: object) -> set[str]:
    changed = question.model_copy(update={"parts": (question.parts[0].model_copy(update=changes),)})
    return {finding.code for finding in prove(changed, "de-DE").findings}


def test_a_wrong_cell_in_the_keys_table_is_found() -> None:
    question = drawn("times_tables", "grid.figure", 3)
    key = question.parts[0].answer_figure
    assert isinstance(key, Table)
    wrong = key.model_copy(update={"rows": (key.rows[0], (*key.rows[1][:2], "1"))})
    assert not findings(question)
    assert findings(question, answer_figure=wrong) == {"wrong_figure"}


def test_a_written_methods_answer_must_be_its_result_and_not_another_of_its_numbers() -> None:
    question = drawn("written_addition", "on_squares.drill", 3)
    addend = question.parts[0].steps[-1].math.split()[0]
    assert not findings(question)
    assert "wrong_answer" in findings(question, answer=addend)


def test_a_selection_of_terms_has_several_right_options_of_one_value() -> None:
    options = drawn("number_bonds", "pairs.select", 1, "medium").parts[0].options
    assert sum(option.correct for option in options) >= 2


def test_mdc_is_a_roman_numeral_unless_a_bracket_follows() -> None:
    assert parse(r"\text{MDC}", "pt-BR") == parse("roman(1600)")
    assert parse(r"\text{MDC}(4; 6)", "pt-BR") == parse("gcd(4, 6)")


@pytest.mark.parametrize(
    ("latex", "wide"),
    [(r"12\,000 + \square = 15\,000", True), (r"7 + \square = 12", False), (r"4500 \;\square\; 5400", False)],
)
def test_a_box_has_room_for_the_number_that_belongs_in_it(latex: str, wide: bool) -> None:
    assert ("width:" in html(latex)) == wide
