"""School subjects, their names in each country, and their equivalents."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from examloom_contracts.base import Language
from examloom_contracts.brief import Classroom
from examloom_school.countries import Country, countries, country_of, find_country, find_place
from examloom_school.reference import DataFile, Facts, load
from examloom_school.spelling import by_spelling, name_key

FIRST_LANGUAGE = "ela"


class SubjectFacts(Facts):
    names: dict[Language, str]
    local: dict[str, str] = {}
    aliases: tuple[str, ...] = ()
    spoken: dict[Language, tuple[str, ...]] = {}
    """Aliases that show the speaker's language."""
    area: str | None = None
    language: Language | None = None


class Subjects(DataFile):
    subjects: dict[str, SubjectFacts]
    first_language: tuple[str, ...]
    taught_as: dict[str, dict[str, str]]

    @cached_property
    def index(self) -> dict[str, str]:
        return by_spelling(
            {
                code: chain(facts.names.values(), facts.local.values(), facts.aliases, *facts.spoken.values())
                for code, facts in self.subjects.items()
            }
        )

    def code_for(self, language: Language) -> str:
        return next(code for code, facts in self.subjects.items() if facts.language == language)


@dataclass(frozen=True)
class Subject:
    code: str
    name: str
    """As the country says it."""
    name_en: str
    area: str
    """Shared by equivalent subjects: math, ela (a country's own language), science, history, geography…"""
    language: Language | None
    """The language that it teaches, if tests can be written in it."""


def _table() -> Subjects:
    return load("subjects", Subjects)


def subjects_of(country: Country) -> list[Subject]:
    return [_subject(code, country) for code in _table().subjects]


def subject_index(country: Country) -> dict[str, str]:
    """From every spelling to the country's name for the subject."""
    return {key: _subject(code, country).name for key, code in _table().index.items()}


def subject_name(code: str, language: Language) -> str:
    facts = _table().subjects.get(code)
    return facts.names[language] if facts else code


def find_subject(text: str, country: Country | None = None) -> Subject | None:
    """With no country, the name's language tells it: "English" is ELA and "Inglês" a foreign language."""
    table, key = _table(), name_key(text)
    code = table.index.get(key)
    country = country or _country_that_says(key, code)
    if any(key == name_key(name) for name in table.first_language):
        code = table.code_for(country.language)
    return _subject(code, country) if code else None


def equivalent_subject(text: str, place: str) -> Subject | None:
    """What stands for a subject in a country: "Língua Portuguesa" in the "USA" is ELA."""
    subject = find_subject(text)
    found = find_place(place)
    country = find_country(place) or (found[0] if found else None)
    if subject is None or country is None:
        return None
    table = _table()
    if subject.area == FIRST_LANGUAGE:
        return _subject(table.code_for(country.language), country)
    if subject.area in table.taught_as:
        return _subject(table.taught_as[subject.area].get(country.code, subject.area), country)
    return _subject(subject.code, country)


def _subject(code: str, country: Country) -> Subject:
    facts = _table().subjects[code]
    area = FIRST_LANGUAGE if facts.language == country.language else facts.area or code
    name = facts.local.get(country.code, facts.names[country.language])
    return Subject(code, name, facts.names["en"], area, facts.language)


def _country_that_says(key: str, code: str | None) -> Country:
    known = sorted(countries(), key=lambda country: country.code != "us")
    if code is None:
        return known[0]
    facts = _table().subjects[code]
    for country in known:
        spellings = (facts.names[country.language], *facts.spoken.get(country.language, ()))
        if any(key == name_key(spelling) for spelling in spellings):
            return country
    return next((country for country in known if country.language == facts.language), known[0])


def is_foreign_language(classroom: Classroom) -> bool:
    facts = _table().subjects.get(classroom.subject_code)
    return facts is not None and facts.language not in (None, country_of(classroom).language)
