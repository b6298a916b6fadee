"""Joins the official text of a curriculum with the concepts of our built-in outline of it."""

from itertools import accumulate

from examloom_contracts.base import Language
from examloom_contracts.curriculum import Curriculum, CurriculumTopic, LearningObjective
from examloom_curricula.standards.codes import key
from examloom_fetcher.revision import with_objectives
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.words import terms

_ALIKE = 0.15


def stands_in(outline: Curriculum) -> bool:
    """Common Core serves a state with standards of its own until those are fetched, and says so."""
    return bool(outline.curriculum_metadata.warnings)


def with_outline_concepts(fetched: Curriculum, outline: Curriculum) -> Curriculum:
    """Every concept that the outline teaches stays taught, so that the same tests can be made."""
    pairs = _same_objectives(fetched, outline)
    if len(set(pairs.values())) == len(list(outline.objectives())):
        return _reworded(outline, fetched, pairs)
    language = fetched.curriculum_metadata.language
    marks = {one.id: _marks(one, language) for one in fetched.objectives()}
    given: dict[str, list[str]] = {}
    for ours in outline.objectives():
        own = _marks(ours, language)
        best = pairs.get(ours.id) or max(marks, key=lambda name: _likeness(own, marks[name]))
        if ours.id in pairs or _likeness(own, marks[best]) >= _ALIKE:
            given.setdefault(best, []).extend(ours.concepts)

    def tagged(one: LearningObjective) -> LearningObjective:
        found = () if one.id in pairs.values() and given.get(one.id) else one.concepts
        return one.model_copy(update={"concepts": tuple(dict.fromkeys((*given.get(one.id, ()), *found)))})

    return with_objectives(fetched, tagged)


def _marks(objective: LearningObjective, language: Language) -> set[str]:
    family = {
        f"#{one}" for concept in objective.concepts for one in (concept, *glossary.ancestors(concept)[:1])
    }
    return family | set(terms(objective.text(language), language))


def _likeness(ours: set[str], theirs: set[str]) -> float:
    return float(len(ours & theirs) / (len(ours) * len(theirs) or 1) ** 0.5)


def _same_objectives(fetched: Curriculum, outline: Curriculum) -> dict[str, str]:
    """From the outline's ids to the fetched ones: by code, or by their order within a section."""
    by_code = {key(one.id): one.id for one in fetched.objectives()}
    pairs = {one.id: by_code[key(one.id)] for one in outline.objectives() if key(one.id) in by_code}
    if pairs:
        return pairs
    language = fetched.curriculum_metadata.language
    marks = {topic.id: _topic_marks(topic, language) for topic in fetched.topics}
    for ours in outline.topics:
        own = _topic_marks(ours, language)
        numbered = [topic for topic in fetched.topics if topic.curriculum_ref == ours.curriculum_ref != ""]
        theirs = max(numbered or fetched.topics, key=lambda topic: _likeness(own, marks[topic.id]))
        if _likeness(own, marks[theirs.id]) >= _ALIKE:
            pairs |= _in_order(ours, theirs, language)
    return pairs


def _in_order(ours: CurriculumTopic, theirs: CurriculumTopic, language: Language) -> dict[str, str]:
    """The likeliest pairing that keeps the order. An outline may leave out what a later grade learns."""
    official = [(one.id, _marks(one, language)) for one in theirs.learning_objectives]
    spare = len(official) - len(ours.learning_objectives)
    # For each number of official objectives passed over so far: the best score, and the partners.
    best: list[tuple[float, list[str]]] = [(0, [])] * (spare + 1)
    for at, objective in enumerate(ours.learning_objectives):
        own = _marks(objective, language)
        best = [
            (score + _likeness(own, marks), [*partners, name])
            for (score, partners), (name, marks) in zip(accumulate(best, max), official[at:], strict=False)
        ]
    names = [one.id for one in ours.learning_objectives]
    return dict(zip(names, max(best)[1], strict=True)) if best else {}


def _topic_marks(topic: CurriculumTopic, language: Language) -> set[str]:
    named = set(terms(topic.name(language), language))
    return named.union(*(_marks(one, language) for one in topic.learning_objectives))


def _reworded(outline: Curriculum, fetched: Curriculum, pairs: dict[str, str]) -> Curriculum:
    """The outline itself with the official wording. Its ids stay, and with them the skills that cite them."""
    official = {one.id: (topic, one) for topic in fetched.topics for one in topic.learning_objectives}
    used = set(pairs.values())
    rest = {
        topic.id: [one for one in topic.learning_objectives if one.id not in used] for topic in fetched.topics
    }
    topics = []
    for topic in outline.topics:
        objectives = [
            official[pairs[one.id]][1].model_copy(
                update={"id": one.id, "curriculum_ref": one.curriculum_ref, "concepts": one.concepts}
            )
            for one in topic.learning_objectives
        ]
        theirs = official[pairs[topic.learning_objectives[0].id]][0]
        update = {
            "learning_objectives": (*objectives, *rest.pop(theirs.id, ())),
            "time_estimates": theirs.time_estimates or topic.time_estimates,
            "content_scope": theirs.content_scope if theirs.content_scope.include else topic.content_scope,
        }
        topics.append(topic.model_copy(update=update))
    topics += [
        topic.model_copy(update={"learning_objectives": tuple(rest[topic.id])})
        for topic in fetched.topics
        if rest.get(topic.id)
    ]
    ours, read = outline.curriculum_metadata, fetched.curriculum_metadata
    kept = {"origin": ours.origin, "source": ours.source}
    return outline.model_copy(
        update={"curriculum_metadata": read.model_copy(update=kept), "topics": tuple(topics)}
    )
