"""The skills that a teacher can choose among, with an example of each."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from examloom_contracts.bank import Bank
from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_contracts.topics import ListSkills, SkillList, SkillRow
from examloom_curricula import builtin
from examloom_curricula.topics import select
from examloom_designer.assembly.offers import fitting_forms, fitting_skills
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.banks.own import own_skill
from examloom_designer.samples import as_text
from examloom_designer.topics import syllabus_of, usual_locale, whole_curriculum

LONGEST_EXAMPLE = 600


def list_skills(query: ListSkills, banks: Sequence[Bank]) -> SkillList:
    """A skill that suits several of the classes is shown as the first of them would get it."""
    rows: dict[str, SkillRow] = {}
    refusals = []
    for classroom in builtin.classrooms(query):
        try:
            rows |= {row.id: row for row in _rows(query, classroom, banks, rows)}
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not rows:
        raise refusals[0]
    return SkillList(skills=tuple(rows.values()))


def _rows(
    query: ListSkills, classroom: Classroom, banks: Sequence[Bank], shown: Mapping[str, SkillRow]
) -> Iterator[SkillRow]:
    curriculum, locale = builtin.best(classroom), usual_locale(classroom, query.language)
    if curriculum is None:
        return
    topics = [select(curriculum, typed, classroom, locale) for typed in query.topic] or [
        whole_curriculum(curriculum)
    ]
    syllabus, pupils = syllabus_of(curriculum, topics), Pupils.of(classroom, locale)
    for skill in fitting_skills(
        syllabus, classroom, locale[:2], [own_skill(bank, classroom) for bank in banks]
    ):
        if skill.id not in shown and (forms := list(fitting_forms(skill, syllabus, pupils))):
            # A figure cannot be shown as text.
            examples = (skill.question(form, form.levels[0], pupils, "example", 2) for form, _, _ in forms)
            first = next(examples)
            example = next((each for each in chain([first], examples) if not _has_figure(each)), first)
            yield SkillRow(
                id=skill.id,
                title=skill.title(locale),
                source=skill.source,
                subject=classroom.subject,
                grades=skill.grades,
                objectives=tuple(dict.fromkeys(each for _, cited, _ in forms for each in cited)),
                types=tuple(dict.fromkeys(form.type for form, _, _ in forms)),
                example=_shortened(as_text(example, locale, key=False)),
            )


def _has_figure(question: Question) -> bool:
    return bool(question.figure or any(part.figure for part in question.parts))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_EXAMPLE else f"{text[:LONGEST_EXAMPLE].rpartition(' ')[0]} …"
