"""Where each region publishes its curricula."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

import yaml

from examloom_contracts.base import Model
from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal

_COUNTRIES = ("de", "us", "uk", "br")


class Source(Model):
    url: str
    """May hold {school}, {subject} and {grade}."""
    subjects: dict[str, str] | None = None
    """What stands for each subject code in the address. None serves every subject."""
    schools: dict[str, str] | None = None
    grades: tuple[int, int] = (0, 13)

    def address(self, classroom: Classroom) -> str | None:
        subject = (
            classroom.subject_code if self.subjects is None else self.subjects.get(classroom.subject_code)
        )
        school = classroom.school_code if self.schools is None else self.schools.get(classroom.school_type)
        if subject is None or school is None or not self.grades[0] <= classroom.grade <= self.grades[1]:
            return None
        return self.url.format(subject=subject, school=school, grade=classroom.grade)


class Publisher(Model):
    portal: str
    strategy: Literal["api", "scrape", "pdf", "built_in"] = "scrape"
    sources: tuple[Source, ...] = ()
    terms: str = ""
    credit: str = ""
    forbidden_hosts: tuple[str, ...] = ()

    def address(self, classroom: Classroom) -> str | None:
        return next(filter(None, (source.address(classroom) for source in self.sources)), None)


@cache
def _regions(country_code: str) -> dict[str, dict[str, object]]:
    text = (
        files("examloom_fetcher").joinpath(f"data/registry/{country_code}.yaml").read_text(encoding="utf-8")
    )
    regions: dict[str, dict[str, object]] = yaml.load(text, Loader=yaml.CSafeLoader)
    return regions


def publisher(classroom: Classroom, replacements: str = "") -> Publisher:
    """`replacements` names an operator's file with entries such as `de-by`."""
    if replacements:
        try:
            own = yaml.load(Path(replacements).read_bytes(), Loader=yaml.CSafeLoader)
            if entry := own.get(f"{classroom.country_code}-{classroom.region_code}"):
                return Publisher.model_validate(entry)
        except (OSError, ValueError, AttributeError, yaml.YAMLError) as error:
            message = (
                "The file that EXAMLOOM_FETCH_REGISTRY names is missing or is not a registry. Correct it."
            )
            raise Refusal("bad_registry", message, bad_request=False) from error
    regions = _regions(classroom.country_code)
    return Publisher.model_validate(regions.get(classroom.region_code) or regions["nac"])


def terms_forbidding(host: str) -> str | None:
    for country in _COUNTRIES:
        for entry in _regions(country).values():
            if "forbidden_hosts" in entry:
                listed = Publisher.model_validate(entry)
                if host.removeprefix("www.") in listed.forbidden_hosts:
                    return listed.terms
    return None
