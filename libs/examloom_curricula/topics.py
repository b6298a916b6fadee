"""From a topic as it was typed to the objectives of a curriculum."""

import difflib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from examloom_contracts.base import Language, Locale
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, CurriculumTopic, LearningObjective
from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_contracts.research import ResolvedTopic
from examloom_curricula import builtin, refusals, titles
from examloom_curricula.citations import cited_codes, is_mere_code, objectives_cited
from examloom_curricula.names import concept_names, sections, topic_names
from examloom_curricula.progression import grades_of
from examloom_curricula.standards.codes import looks_like_code
from examloom_curricula.tags import carried_by, category_of, with_descendants
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.limits import in_the_head
from examloom_school.glossary.matching import Reading, read
from examloom_school.glossary.words import terms
from examloom_school.spelling import name_key

__all__ = ["listing", "named_in_passing", "named_topics", "offered_topics", "select", "topic_names"]

_TYPO_COST = 0.9
_FOUND_IN_TEXT = 0.7
_SECTION_LIKENESS = 0.88
_NAMED_CONCEPTS = 2


def listing(fields: ClassFields | None = None) -> Iterator[tuple[Classroom, str]]:
    """Every built-in topic of the classes that fit the fields."""
    for classroom in builtin.classrooms(fields):
        if curriculum := builtin.best(classroom):
            yield from ((classroom, name) for name in topic_names(curriculum))


def select(
    curriculum: Curriculum, typed: str, classroom: Classroom, language: Language | Locale
) -> ResolvedTopic:
    """Refuses a topic that the curriculum lacks. One that is not built in must be `tagging.tagged`."""
    return _selected(_Search(curriculum, _Contents(curriculum), typed, classroom, language))


def named_topics(curriculum: Curriculum, classroom: Classroom, locale: Locale) -> Iterator[ResolvedTopic]:
    """What each of the curriculum's `topic_names` selects."""
    contents = _Contents(curriculum)
    for name in topic_names(curriculum):
        with suppress(Refusal):
            yield _selected(_Search(curriculum, contents, name, classroom, locale))


def named_in_passing(typed: str, classroom: Classroom, language: Language) -> bool:
    """Whether the general outline serves this topic, although the official standards may mention it."""
    passing = builtin.in_passing(classroom)
    if not passing or classroom.subject_code == "math":
        return False
    reading = read(typed, classroom.subject_code, language)
    return reading.share == 1 and passing.issuperset(reading.concepts)


def offered_topics(classroom: Classroom, locale: Locale) -> Iterator[tuple[Curriculum, ResolvedTopic]]:
    """The class's built-in topics, each with the curriculum that a test on it follows."""
    best, general = builtin.best(classroom), builtin.general(classroom)
    if best is None:
        return
    in_order = classroom.subject_code == "math" and not builtin.departs_by_custom(classroom)
    if general is None or best.curriculum_metadata.origin == "general" or in_order:
        yield from ((best, topic) for topic in named_topics(best, classroom, locale))
        return
    official, outline, language = _Contents(best), _Contents(general), titles.language_of(locale)
    for name in dict.fromkeys((*topic_names(best), *concept_names(general).values())):
        sources = [(best, official), (general, outline)]
        for curriculum, contents in sources[:: -1 if named_in_passing(name, classroom, language) else 1]:
            with suppress(Refusal):
                yield curriculum, _selected(_Search(curriculum, contents, name, classroom, locale))
                break


def _selected(search: "_Search") -> ResolvedTopic:
    curriculum, typed, classroom, language = search.curriculum, search.typed, search.classroom, search.locale
    if found := search.by_section(likeness=1) or search.by_code():
        return found
    reading = read(typed, classroom.subject_code, titles.language_of(language))
    if reading.share < 1:
        anywhere = read(typed)
        borrowed = search.by_concept(anywhere) if anywhere.share == 1 else None
        if found := borrowed or search.by_section(_SECTION_LIKENESS):
            return found
        # "Chemical equations" in mathematics is another subject's topic, not a kind of equation.
        if reading.share < 0.5 or anywhere.share == 1:
            if found := search.by_text():
                return found
            raise refusals.for_unknown(typed, curriculum, classroom)
    if found := search.by_concept(reading):
        return found
    # A later grade's word can have an earlier sense: the "Terme" of grade 5 have no variables.
    comes_later = min(grades_of(reading.concepts, classroom), default=0) > classroom.grade
    if comes_later and (found := search.by_text()):
        return found
    raise refusals.for_concepts(typed, reading.concepts, curriculum, classroom)


class _Contents:
    """What every search in one curriculum needs."""

    def __init__(self, curriculum: Curriculum) -> None:
        self.objectives = list(curriculum.objectives())
        self.carried = frozenset(carried_by(self.objectives))
        self.sections = sections(curriculum)
        self.spellings = {name_key(title): title for title in self.sections}
        for title, (topic, *others) in self.sections.items():
            for translated in () if others else map(topic.name, glossary.LANGUAGES):
                self.spellings.setdefault(name_key(translated), title)


@dataclass(frozen=True)
class _Search:
    curriculum: Curriculum
    contents: _Contents
    typed: str
    classroom: Classroom
    locale: Language | Locale

    def by_section(self, likeness: float) -> ResolvedTopic | None:
        by_title, spellings = self.contents.sections, self.contents.spellings
        key = name_key(self.typed)
        close = [key] if likeness == 1 else difflib.get_close_matches(key, spellings, 1, likeness)
        if not key or not close or close[0] not in spellings:
            return None
        title = spellings[close[0]]
        objectives = [objective for topic in by_title[title] for objective in topic.learning_objectives]
        name, name_en = (self._title(title, by_title[title], each) for each in (self.locale, "en"))
        return self._resolved(objectives, name, name_en, certainty=1 if likeness == 1 else _TYPO_COST)

    def _title(self, title: str, topics: list[CurriculumTopic], locale: Language | Locale) -> str:
        language, own = titles.language_of(locale), self.curriculum.curriculum_metadata.language
        if language == own:
            return title
        if len(topics) == 1 and getattr(topics[0], f"name_{language}"):
            return topics[0].name(language)
        reading = read(title[:300], self.classroom.subject_code, own)
        if reading.share == 1:
            return titles.of_concepts([meaning[0] for meaning in reading.meanings], locale)
        objectives = [objective for topic in topics for objective in topic.learning_objectives]
        return _name_for(objectives, locale) or title

    def by_code(self) -> ResolvedTopic | None:
        found = {code: objectives_cited(code, self.curriculum) for code in cited_codes(self.typed)}
        for code in (code for code, cited in found.items() if not cited):
            if is_mere_code(code) and (refusal := refusals.for_code(code, self.curriculum, self.classroom)):
                raise refusal
            if looks_like_code(code) or any(found.values()):
                raise refusals.for_missing_code(code, self.curriculum, self.classroom)
        objectives = list({each.id: each for cited in found.values() for each in cited}.values())
        for title, topics in self.contents.sections.items() if objectives else ():
            if objectives == [objective for topic in topics for objective in topic.learning_objectives]:
                name, name_en = (self._title(title, topics, each) for each in (self.locale, "en"))
                return self._resolved(objectives, name, name_en)
        return self._named_by_objectives(objectives, certainty=1)

    def by_text(self) -> ResolvedTopic | None:
        """For words that the glossary lacks: the objectives whose text or heading has them all."""
        language = self.curriculum.curriculum_metadata.language
        wanted = {term for term in terms(self.typed, language) if len(term) > 2 or term.isdigit()}
        objectives = [
            objective
            for topic in self.curriculum.topics
            for objective in topic.learning_objectives
            if wanted and wanted <= set(terms(f"{topic.name(language)} {objective.text(language)}", language))
        ]
        found = self._named_by_objectives(objectives, _FOUND_IN_TEXT)
        if found and found.name != self.typed:
            return found.model_copy(update={"warnings": (f"'{self.typed}' was read as '{found.name}'.",)})
        return found

    def by_concept(self, reading: Reading) -> ResolvedTopic | None:
        carried = self.contents.carried
        taught = [each for each in reading.concepts if not carried.isdisjoint(glossary.descendants(each))]
        if not taught:
            return None
        asked = with_descendants(taught)
        if in_the_head(self.typed):
            written = glossary.descendants("written_methods")
            mental = tuple(concept for concept in asked if concept not in written)
            asked = asked if carried.isdisjoint(mental) else mental
        wanted = set(asked)
        objectives = [each for each in self.contents.objectives if not wanted.isdisjoint(each.concepts)]
        lacking = [meaning[0] for meaning in reading.meanings if set(meaning).isdisjoint(taught)]
        broadest = [each for each in taught if set(glossary.ancestors(each)).isdisjoint(taught)]
        name_of_all = titles.of_concepts(broadest, self.locale)
        name = name_of_all if lacking else titles.of_typed(self.typed, reading, broadest, self.locale)
        warnings = []
        if lacking:
            left_out = titles.of_concepts(lacking, self.locale)
            warnings.append(f"'{left_out}' is not in this grade's curriculum and was left out.")
        if reading.unknown:
            warnings.append(f"'{self.typed}' was read as '{name}'.")
        return ResolvedTopic(
            typed=self.typed,
            name=name,
            name_en=titles.of_concepts(broadest, self.locale if self.locale.startswith("en") else "en"),
            category=glossary.get(broadest[0]).category,
            concepts=asked,
            objectives=tuple(objective.id for objective in objectives),
            certainty=round(reading.share * _TYPO_COST**reading.typos, 2),
            warnings=tuple(warnings),
        )

    def _named_by_objectives(
        self, objectives: list[LearningObjective], certainty: float
    ) -> ResolvedTopic | None:
        if not objectives:
            return None
        name, name_en = (_name_for(objectives, locale) or self.typed for locale in (self.locale, "en"))
        return self._resolved(objectives, name, name_en, certainty)

    def _resolved(
        self, objectives: list[LearningObjective], name: str, name_en: str, certainty: float = 1
    ) -> ResolvedTopic:
        return ResolvedTopic(
            typed=self.typed,
            name=name,
            name_en=name_en,
            category=category_of(objectives) or "general",
            concepts=with_descendants(carried_by(objectives)),
            objectives=tuple(dict.fromkeys(objective.id for objective in objectives)),
            certainty=certainty,
        )


def _name_for(objectives: Sequence[LearningObjective], locale: Language | Locale) -> str | None:
    """Their main concepts; if those are many, what they all belong to."""
    main = list(dict.fromkeys(each.concepts[0] for each in objectives if each.concepts))
    main = [concept for concept in main if set(glossary.ancestors(concept)).isdisjoint(main)]
    if len(main) > _NAMED_CONCEPTS:
        shared = (
            each for each in glossary.ancestors(main[0]) if set(main) <= set(glossary.descendants(each))
        )
        roots = dict.fromkeys(glossary.root(concept) for concept in main)
        main = [*shared][:1] or [*roots][:_NAMED_CONCEPTS]
    return titles.of_concepts(main, locale) if main else None
