"""What a prompt or a form can offer for each field of a request."""

from examloom_contracts.request import ClassFields, TestRequest
from examloom_school.classrooms import classroom_of, grade_in, grade_labels, place_of, schools_named
from examloom_school.countries import countries, holds
from examloom_school.fields import request_rules
from examloom_school.grading import preset_names
from examloom_school.subjects import subjects_of


def missing_fields(fields: ClassFields) -> list[str]:
    """The fields to ask for, in order. Ask again after each answer, since Germany also needs a region."""
    found = classroom_of(fields)
    missing = found if isinstance(found, list) else []
    if isinstance(fields, TestRequest) and not any(fields.topic) and not fields.like:
        missing.append("topic")
    return missing


def valid_choices(field: str, fields: ClassFields | None = None) -> list[str]:
    """The valid values of a field, given the others so far. Empty for free text, or if too few are known."""
    fields = fields or ClassFields()
    if field == "country":
        return [country.name for country in countries()]
    if field == "grading":
        return preset_names()
    if field not in ("region", "school_type", "subject", "grade"):
        return list(request_rules().choices.get(field, ()))
    country, region = place_of(fields.model_copy(update={field: None}))
    if country is None:
        return []
    if field == "region":
        return list(country.regions)
    if field == "subject":
        return [subject.name for subject in subjects_of(country)]
    if region is None:
        return []
    if field == "grade":
        return list(
            grade_labels(country, region, schools_named(fields.school_type, country, region)).values()
        )
    grade = grade_in(fields.model_copy(update={"school_type": None}), country, region)
    schools = country.school_types_in(region)
    return [name for name, school in schools.items() if grade is None or holds(school.grades, grade)]


def limits(field: str) -> tuple[int, int]:
    """The least and the most for `duration`, `questions`, `points` and `versions`."""
    return request_rules().limits[field]
