"""A teacher's own bank: its header resolved, its items as a draft to be checked, and as a skill."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from examloom_contracts.bank import Bank, BankItem
from examloom_contracts.base import Locale, now
from examloom_contracts.brief import Classroom
from examloom_contracts.draft import Draft, Topic
from examloom_contracts.findings import Finding
from examloom_curricula.tags import with_descendants
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.authoring.wording import shared_wording
from examloom_designer.banks.items import MOST_PARTS, forms_of, item_name
from examloom_designer.banks.reading import invalid, read_bank
from examloom_designer.catalog import all_skills
from examloom_designer.samples import LOCALES, sample_brief
from examloom_designer.skill import Skill
from examloom_school.glossary import concepts, matching
from examloom_school.spelling import name_key, words
from examloom_school.subjects import find_subject

_LONGEST_ID = 60
_OF_A_TEST = frozenset(
    {"answer_position", "gives_away_answer", "duplicate_question", "out_of_scope", "no_objective"}
)
"""These concern an item's place in a test, which a bank does not have."""


def admitted(data: bytes, file_name: str) -> Bank:
    """With its id, its subjects as codes and its topics as the glossary's concepts."""
    bank = read_bank(data, file_name)
    bank_id = bank_id_of(bank.id or PurePath(file_name).stem)
    if not bank_id or name_key(bank_id) in {name_key(skill.id) for skill in all_skills()}:
        bank_id = f"my_{bank_id or 'bank'}"
    if len(bank.languages) > 1:
        raise invalid(file_name, "A bank of your own has one language. Make a file for each.")
    subjects = []
    for typed in bank.subject:
        if (subject := find_subject(typed)) is None:
            raise invalid(file_name, f"'{typed}' is not a subject that Examloom knows.")
        subjects.append(subject.code)
    named = {*bank.concepts, *(concept for item in bank.items for concept in item.concepts + item.needs)}
    if unknown := sorted(concept for concept in named if not concepts.exists(concept)):
        raise invalid(file_name, f"'{unknown[0]}' is not a concept's id. Name it under topics instead.")
    topics = bank.topics or tuple(bank.title.values())
    meant = with_descendants(
        [concept for topic in topics for concept in matching.resolve(topic, subjects[0])]
    )
    resolved = {"id": bank_id, "subject": tuple(subjects), "topics": topics}
    return bank.model_copy(update=resolved | {"concepts": tuple(dict.fromkeys([*sorted(named), *meant]))})


def bank_id_of(typed: str) -> str:
    return "_".join(word for word in words(typed) if word.isascii())[:_LONGEST_ID]


def own_skill(bank: Bank, classroom: Classroom | None = None) -> Skill:
    """A teacher counts grades as their country does."""
    shift = classroom.level - classroom.grade if classroom else 0
    return Skill(
        id=bank.id or "",
        folder="",
        source="own bank",
        titles={str(language): text for language, text in bank.title.items()},
        subjects=bank.subject,
        concepts=bank.concepts,
        codes=bank.codes,
        grades=(min(bank.grades) + shift, max(bank.grades) + shift),
        languages=bank.languages,
        topics=bank.topics,
        load_forms=partial(forms_of, bank, shift),
        load_wordings=lambda: (shared_wording(),),
    )


def as_draft(bank: Bank) -> Draft:
    """Every item and every part of it, for the validator."""
    forms_of(bank)
    items = [piece for position, item in enumerate(bank.items, 1) for piece in _in_full(item, position)]
    skill = own_skill(bank.model_copy(update={"items": tuple(items)}))
    locale: Locale = next(locale for locale in LOCALES if locale.startswith(bank.languages[0]))
    # The validator needs a class, and mathematics is taught in every grade.
    brief = sample_brief(
        replace(skill, subjects=(*skill.subjects, "math")), locale, min(12, max(1, *bank.grades))
    )
    assert brief
    pupils = Pupils.of(brief.classroom, locale)
    questions = (skill.question(form, form.levels[0], pupils, form.name) for form in skill.forms)
    title = skill.title(locale)
    return Draft(
        test_id=skill.id,
        created=now().date(),
        brief=brief,
        topic=Topic(name=title, name_en=title, category="bank"),
        questions=tuple(each.model_copy(update={"number": at}) for at, each in enumerate(questions, 1)),
    )


def _in_full(item: BankItem, position: int) -> Iterator[BankItem]:
    name = item_name(item, position)
    for start in range(0, len(item.parts) or 1, MOST_PARTS):
        piece = f"{name}, from part {start + 1}" if start else name
        yield item.model_copy(
            update={"id": piece, "parts": item.parts[start : start + MOST_PARTS], "pick": None}
        )


def item_findings(findings: tuple[Finding, ...], draft: Draft) -> tuple[Finding, ...]:
    """Those that concern an item by itself, under the item's name."""
    names = {question.id: question.form for question in draft.questions}
    return tuple(
        finding.model_copy(update={"question_id": names[finding.question_id]})
        for finding in findings
        if finding.question_id in names and finding.code not in _OF_A_TEST and finding.severity != "info"
    )
