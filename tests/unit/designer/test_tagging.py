"""Codes that only some of a skill's forms assess."""

import pytest

from examloom_designer.catalog import all_skills
from examloom_designer.skills.tagging import tagged

SKILL = next(skill for skill in all_skills() if skill.id == "two_step_equations")


def forms_assessing(code, reserved):
    return {form.name for form in tagged(SKILL.id, SKILL.forms, reserved) if code in form.codes}


def test_a_reserved_code_stays_with_the_named_forms_and_functions():
    reserved = {"equation.gap checked": "EF07MA18"}
    assert forms_assessing("EF07MA18", reserved) == {"equation.gap", "checked.drill"}


def test_every_form_keeps_the_other_codes():
    assert forms_assessing("ENG-KS3-A-7", {"checked": "EF07MA18"}) == {form.name for form in SKILL.forms}


@pytest.mark.parametrize(
    ("reserved", "unknown"), [({"cheked": "EF07MA18"}, "cheked"), ({"checked": "EF01MA01"}, "EF01MA01")]
)
def test_a_misspelt_form_or_a_code_outside_the_header_is_refused(reserved, unknown):
    with pytest.raises(ValueError, match=unknown):
        tagged(SKILL.id, SKILL.forms, reserved)
