"""Reads the data files that hold our summaries of CCSS and NGSS.

= 7 | Expressions and Equations         the grades and the domain of what follows
- Equations and inequalities            the cluster, or the NGSS core idea
7.EE.B.4 Summary. | keyword, keyword    a standard; `(+)` after the code marks it as advanced

Under `= * | Domain` each code names its own grades, and `L.6,7,9-10.4d` stands for three codes that
ask the same thing.
"""

import re
from collections.abc import Iterator, Mapping

from examloom_contracts.standards import CurriculumObjective
from examloom_curricula.standards.volumes import Volume, band, data_lines

_CORE_IDEA = re.compile(r"[A-Z]+\d\.[A-Z]: (.+)")


def _grades(text: str) -> tuple[int, ...]:
    ends = [int(end) for end in text.replace("K", "0").split("-")]
    return tuple(range(ends[0], ends[-1] + 1))


def _graded_codes(written: str, grade: str) -> list[tuple[str, tuple[int, ...]]]:
    if grade != "*":
        return [(written, _grades(grade))]
    strand, grades, number = written.split(".")
    return [(f"{strand}.{each}.{number}", _grades(each)) for each in grades.split(",")]


def _code(volume: Volume, short_code: str) -> str:
    prefix = volume.prefix.replace("CONTENT", "PRACTICE") if short_code.startswith("MP") else volume.prefix
    return prefix + short_code


def read(volume: Volume, concepts: Mapping[str, tuple[str, ...]]) -> Iterator[CurriculumObjective]:
    grade = domain = heading = ""
    for line in data_lines(f"{volume.id}.txt"):
        first, _, rest = line.partition(" ")
        if first == "=":
            grade, domain = rest.split(" | ")
            continue
        if first == "-":
            heading = rest
            continue
        summary, keywords = rest.rsplit(" | ", 1)
        core_idea = _CORE_IDEA.fullmatch(heading)
        for short_code, grades in _graded_codes(first, grade):
            yield CurriculumObjective(
                code=_code(volume, short_code),
                short_code=short_code,
                system=volume.system,
                subject=volume.subject,
                subject_name=volume.name,
                grade=band(grades),
                grades=grades,
                domain=domain,
                cluster=core_idea[1] if core_idea else heading,
                core_idea=heading if core_idea else None,
                parent=_code(volume, short_code[:-1]) if short_code[-1].islower() else None,
                advanced=summary.startswith("(+) "),
                description=summary.removeprefix("(+) "),
                wording="summary",
                language="en",
                keywords=tuple(keywords.split(", ")),
                concepts=concepts.get(short_code, ()),
            )
