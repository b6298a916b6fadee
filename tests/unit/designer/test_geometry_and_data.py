import pytest

from examloom_contracts.items import Question
from examloom_designer.catalog import all_skills
from examloom_designer.samples import suited_classes

SKILLS = {skill.id: skill for skill in all_skills()}


def drawn(skill_id: str, form_name: str, grade: int, count: int = 8) -> list[Question]:
    skill = SKILLS[skill_id]
    form = next(form for form in skill.forms if form.name == form_name)
    pupils = next(pupils for _, pupils in suited_classes(skill, form, ["en-US"]) if pupils.grade == grade)
    return [skill.question(form, form.levels[-1], pupils, str(seed)) for seed in range(count)]


def rubric(question: Question) -> list[str]:
    return [line.text for part in question.parts for line in part.rubric]


def test_no_skill_claims_to_have_pupils_carry_out_a_survey():
    surveys = {"EF01MA22", "EF02MA23", "EF03MA28", "EF04MA28", "EF05MA25", "EF07MA36", "EF08MA27", "EF09MA23"}
    assert {(skill.id, code) for skill in SKILLS.values() for code in surveys & set(skill.codes)} == set()


@pytest.mark.parametrize("skill_id", ["reflections", "rotations"])
def test_a_shape_and_its_image_each_stay_in_one_quadrant(skill_id):
    for question in drawn(skill_id, "describe.justify", 8):
        for primed in (False, True):
            corners = [at for name, at in question.figure.points.items() if name.endswith("'") == primed]
            assert len({(x > 0, y > 0) for x, y in corners}) == 1


def test_a_drawing_on_squares_is_marked_by_how_much_is_right_and_a_construction_by_its_steps():
    (counted,), (constructed,) = (
        drawn("line_symmetry", "complete.figure", 4, 1),
        drawn("constructions", "angle_bisector.figure", 9, 1),
    )
    assert rubric(counted) == ["Part of the drawing is correct", "The whole drawing is correct"]
    assert rubric(constructed)[0].startswith("Correct step: An arc")


def test_reasons_that_are_asked_for_earn_the_points():
    (question,) = drawn("parallel_angles", "other_angle.drill", 8, 1)
    assert "Give a reason" in question.stem
    assert all(line.endswith("with its reason") for line in rubric(question))


def test_a_given_area_is_never_the_answer_to_another_question_on_circles():
    def texts(form_name: str, pick) -> set[str]:
        return {pick(part) for question in drawn("circle_areas", form_name, 7, 20) for part in question.parts}

    areas = texts("circle.drill", lambda part: part.answer)
    prompts = texts("radius.drill", lambda part: part.prompt)
    assert not [prompt for prompt in prompts for area in areas if prompt.endswith(f" {area}")]
