"""From a place, a school type, a subject and a grade as typed to a classroom."""

from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_school.countries import Country, SchoolType, country_index, find_country, find_place, holds
from examloom_school.fields import is_blank, unknown
from examloom_school.grades import age_range, grade_number, grades_of
from examloom_school.spelling import by_spelling, name_key
from examloom_school.subjects import Subject, find_subject, subject_index

_LAST_PRIMARY_LEVEL = 4


def place_of(fields: ClassFields) -> tuple[Country | None, str | None]:
    """The country and the region, as far as the fields tell or imply them."""
    region = None
    if fields.country:
        country = find_country(fields.country)
        if country is None:
            found = find_place(fields.country)
            if found is None:
                raise unknown("country", fields.country, country_index())
            country, region = found
    elif fields.region and (found := find_place(fields.region)):
        country, region = found
    else:
        return None, None
    if fields.region and find_country(fields.region) is not country:
        named = country.region_index.get(name_key(fields.region))
        if named is None:
            raise unknown("region", fields.region, country.region_index, f" in {country.name}")
        if region not in (None, named):
            message = f"The request names both {region} and {named}. Give {country.name} as the country."
            raise Refusal("unknown_region", message, [named, str(region)], field="region")
        region = named
    return country, region or country.default_region


def schools_named(text: str | None, country: Country, region: str) -> dict[str, SchoolType]:
    """The region's school types that the text can mean; all of them if it is blank."""
    schools = country.school_types_in(region)
    if not text:
        return schools
    key = name_key(text)
    named = {
        name: school
        for name, school in schools.items()
        if any(key == name_key(spelling) for spelling in (name, school.code, *school.aliases))
    }
    if not named:
        index = by_spelling({name: school.aliases for name, school in schools.items()})
        raise unknown("school_type", text, index, f" in {_place_name(country, region)}")
    return named


def grade_labels(country: Country, region: str, schools: dict[str, SchoolType]) -> dict[int, str]:
    """The grades that those schools teach."""
    return {
        grade.grade: grade.label
        for grade in grades_of(country, country.grade_system_of(region))
        if any(holds(school.grades, grade.grade) for school in schools.values())
    }


def grade_in(fields: ClassFields, country: Country, region: str) -> int | None:
    if fields.grade is None or is_blank(fields.grade):
        return None
    labels = grade_labels(country, region, country.school_types_in(region))
    grade = grade_number(fields.grade, country.grade_systems[country.grade_system_of(region)])
    if grade is None or grade not in labels:
        closest = list(labels) if grade is None else sorted(labels, key=lambda each: abs(each - grade))[:3]
        raise Refusal(
            "invalid_grade",
            f"There is no grade '{fields.grade}' in {_place_name(country, region)}. "
            f"Choose one from {labels[min(labels)]} to {labels[max(labels)]}.",
            (labels[each] for each in closest),
            field="grade",
        )
    schools = list(schools_named(fields.school_type, country, region).values())
    if len(schools) == 1 and grade < schools[0].grades[0]:
        recounted = grade + schools[0].counts_from
        return recounted if holds(schools[0].grades, recounted) else grade
    return grade


def school_for(fields: ClassFields, country: Country, region: str, grade: int) -> str | None:
    """The school type that the fields name or the grade implies."""
    schools = schools_named(fields.school_type, country, region)
    fitting = [name for name, school in schools.items() if holds(school.grades, grade)]
    if not fitting:
        everyone = country.school_types_in(region)
        others = [name for name, school in everyone.items() if holds(school.grades, grade)]
        taught = list(grade_labels(country, region, schools).values())
        raise Refusal(
            "grade_not_in_school",
            f"{' / '.join(schools)} in {_place_name(country, region)} runs from {taught[0]} to {taught[-1]}, "
            f"so it has no grade '{fields.grade}'. Change the grade or the school type.",
            others,
            field="school_type",
        )
    implied = [name for name in fitting if holds(schools[name].implied_by, grade)]
    return fitting[0] if len(fitting) == 1 else next(iter(implied), None)


def subject_in(text: str, country: Country) -> Subject:
    if subject := find_subject(text, country):
        return subject
    raise unknown("subject", text, subject_index(country))


def classroom_of(fields: ClassFields) -> Classroom | list[str]:
    """The classroom, or the names of the fields that are still needed. A wrong value is refused."""
    country, region = place_of(fields)
    subject = subject_in(fields.subject, country) if country and fields.subject else None
    grade = school = None
    if country and region:
        schools_named(fields.school_type, country, region)
        grade = grade_in(fields, country, region)
        school = None if grade is None else school_for(fields, country, region, grade)
    if country is None or region is None or subject is None or grade is None or school is None:
        # Only the grade shows whether the school type must be named.
        needed = {
            "country": country is None,
            "region": country is not None and region is None,
            "grade": is_blank(fields.grade),
            "school_type": grade is not None and school is None,
            "subject": not fields.subject,
        }
        return [name for name, missing in needed.items() if missing]
    level = grade + country.grade_systems[country.grade_system_of(region)].level_offset
    return Classroom(
        country=country.name,
        country_code=country.code,
        region=region,
        region_code=country.regions[region].code,
        school_type=school,
        school_code=country.school_types[school].code,
        school_band="primary" if level <= _LAST_PRIMARY_LEVEL else country.school_types[school].band,
        subject=subject.name,
        subject_en=subject.name_en,
        subject_code=subject.code,
        grade=grade,
        level=level,
        age_range=age_range(level),
    )


def _place_name(country: Country, region: str) -> str:
    return country.name if region == country.default_region and len(country.grade_systems) == 1 else region
