"""Grades as each country names them, and their equivalents. Pupils of one age share a level."""

import re
from dataclasses import dataclass

from examloom_contracts.brief import Classroom
from examloom_school.countries import (
    Country,
    GradeSystem,
    countries,
    country_of,
    find_country,
    find_place,
    holds,
)
from examloom_school.reference import DataFile, load
from examloom_school.spelling import fold, name_key

AGE_AT_LEVEL_ZERO = 5
_TOKEN = re.compile(r"[a-z]+|[0-9]{1,9}")
_CLASS_LETTER = re.compile(r"(?<=[0-9])\s?[b-h]$|(?<=ano) [a-h]$")
_WHOLE = re.compile(r"([0-9]+)[.,]0")


class GradeWords(DataFile):
    fillers: frozenset[str]
    numbers: dict[int, frozenset[str]]


@dataclass(frozen=True)
class Grade:
    country: str
    system: str
    """The country's name, or the nation's where they count differently."""
    grade: int
    level: int
    """The US grade of pupils of that age: 0 is kindergarten, -1 the year before."""
    label: str
    stage: str
    aliases: tuple[str, ...]

    @property
    def age_range(self) -> str:
        return age_range(self.level)


def age_range(level: int) -> str:
    return f"{level + AGE_AT_LEVEL_ZERO}-{level + AGE_AT_LEVEL_ZERO + 1}"


def grades_of(country: Country, system_name: str) -> list[Grade]:
    """Every grade of a system, from pre-school to the last year."""
    system = country.grade_systems[system_name]
    found = []
    for stage, (first, last) in system.stages.items():
        for grade in range(first, last + 1):
            numbered = [
                series.label.format(n=grade - series.offset)
                for series in system.series
                if holds(series.numbers, grade - series.offset)
            ]
            label, *aliases = dict.fromkeys([*numbered, *system.named.get(grade, ())])
            level = grade + system.level_offset
            found.append(Grade(country.name, system_name, grade, level, label, stage, tuple(aliases)))
    return found


def grade_of(classroom: Classroom) -> Grade | None:
    """The class's grade with its label and stage."""
    country = country_of(classroom)
    system = country.grade_system_of(classroom.region if classroom.region in country.regions else None)
    return next((each for each in grades_of(country, system) if each.grade == classroom.grade), None)


def grade_at(level: int, place: str) -> Grade | None:
    """The grade of a country or region for pupils at that level, if it has one."""
    return next((grade for grade in _grades_in(place) if grade.level == level), None)


def equivalent_grade(label: str | int, place: str, origin: str | None = None) -> Grade | None:
    """What `label` is called in `place`: "Year 7" in "Brazil" is the 6º ano."""
    grade = read_grade(label, origin)
    return grade_at(grade.level, place) if grade else None


def read_grade(label: str | float, place: str | None = None) -> Grade | None:
    """The grade that a label names. With no place, its words tell the country; a bare number is a level."""
    if place is not None:
        located = _locate(place)
        if located is None:
            return None
        country, system = located
        number = grade_number(label, country.grade_systems[system])
        return next((grade for grade in grades_of(country, system) if grade.grade == number), None)
    systems = [(country, name) for country in countries() for name in country.grade_systems]
    # The US counts in levels, so it is the natural reading of a bare number.
    systems.sort(key=lambda pair: pair[0].code != "us")
    for country, name in systems:
        number = _in_own_words(str(label), country.grade_systems[name])
        for grade in grades_of(country, name):
            if grade.grade == number:
                return grade
    return None


def read_levels(label: str | float) -> tuple[int, ...]:
    """The levels that a grade, a stage ("Ensino Médio", "KS3") or a band ("6-8", "K-2") covers."""
    if grade := read_grade(label):
        return (grade.level,)
    key = re.sub(r"^ks(?=[0-9])", "keystage", name_key(str(label)))
    for country in countries():
        for system in country.grade_systems.values():
            spans = {name_key(stage): span for stage, span in system.stages.items()}
            if key in spans:
                return tuple(grade + system.level_offset for grade in range(spans[key][0], spans[key][1] + 1))
        for name, school in country.school_types.items():
            if school.implied_by and key in (name_key(name), school.code):
                offset = next(iter(country.grade_systems.values())).level_offset
                return tuple(range(school.implied_by[0] + offset, school.implied_by[1] + offset + 1))
    ends = [read_grade(end) for end in re.split(r"[-–/]", re.sub(r"(?i)grades", "", str(label)))]
    if len(ends) == 2 and ends[0] and ends[1]:
        return tuple(range(ends[0].level, ends[1].level + 1))
    return ()


def grade_number(label: str | float, system: GradeSystem) -> int | None:
    """The number that a label has in a system, which need not be one of its grades.

    Another country's word keeps its number: whoever asks for the "7th grade" in Bayern means Klasse 7.
    """
    text = str(label)
    own = _in_own_words(text, system)
    if own is not None:
        return own
    number, rest = _split(text)
    known = {
        word
        for country in countries()
        for other in country.grade_systems.values()
        for word in other.series[0].words
    }
    foreign = rest <= known and not any(rest <= set(series.words) for series in system.series[1:2])
    return number if foreign or rest <= set(system.series[0].words) else None


def _in_own_words(text: str, system: GradeSystem) -> int | None:
    key = name_key(text)
    for grade, names in system.named.items():
        if any(key == name_key(name) for name in names):
            return grade
    number, rest = _split(text)
    if number is None or not rest:
        return number
    for series in system.series:
        if rest <= set(series.words) and holds(series.numbers, number):
            return number + series.offset
    return None


def _split(text: str) -> tuple[int | None, set[str]]:
    """The label's one number, and its other words."""
    vocabulary = load("grade_words", GradeWords)
    text = _CLASS_LETTER.sub("", fold(text))
    if whole := _WHOLE.fullmatch(text):
        text = whole[1]
    text = re.sub(r"(fundamental|ef) ?[12]$", r"\1", text) if len(re.findall(r"[0-9]+", text)) > 1 else text
    numbers, rest = [], set()
    for token in _TOKEN.findall(text):
        spelt = [number for number, names in vocabulary.numbers.items() if token in names]
        if token.isdigit() or spelt:
            numbers.append(spelt[0] if spelt else int(token))
        elif token not in vocabulary.fillers:
            rest.add(token)
    if len(numbers) != 1:
        return None, rest
    return (-numbers[0] if text.startswith("-") else numbers[0]), rest


def _locate(place: str) -> tuple[Country, str] | None:
    if country := find_country(place):
        return country, country.grade_system_of(None)
    if found := find_place(place):
        return found[0], found[0].grade_system_of(found[1])
    return None


def _grades_in(place: str) -> list[Grade]:
    located = _locate(place)
    return grades_of(*located) if located else []
