"""Joins the official text of a curriculum with the concepts of our built-in outline of it."""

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
    """From the outline's ids to the fetched ones: by code, or by place in a section of the same length."""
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
        same_length = len(theirs.learning_objectives) == len(ours.learning_objectives)
        if same_length and _likeness(own, marks[theirs.id]) >= _ALIKE:
            both = zip(ours.learning_objectives, theirs.learning_objectives, strict=True)
            pairs |= {mine.id: official.id for mine, official in both}
    return pairs


def _topic_marks(topic: CurriculumTopic, language: Language) -> set[str]:
    named = set(terms(topic.name(language), language))
    return named.union(*(_marks(one, language) for one in topic.learning_objectives))


def _reworded(outline: Curriculum, fetched: Curriculum, pairs: dict[str, str]) -> Curriculum:
    """The outline itself with the official wording. Its ids stay, and with them the skills that cite them."""
    official = {one.id: (topic, one) for topic in fetched.topics for one in topic.learning_objectives}
    topics = []
    for topic in outline.topics:
        objectives = tuple(
            official[pairs[one.id]][1].model_copy(
                update={"id": one.id, "curriculum_ref": one.curriculum_ref, "concepts": one.concepts}
            )
            for one in topic.learning_objectives
        )
        theirs = official[pairs[topic.learning_objectives[0].id]][0]
        update = {
            "learning_objectives": objectives,
            "time_estimates": theirs.time_estimates or topic.time_estimates,
            "content_scope": theirs.content_scope if theirs.content_scope.include else topic.content_scope,
        }
        topics.append(topic.model_copy(update=update))
    used = set(pairs.values())
    for topic in fetched.topics:
        if rest := tuple(one for one in topic.learning_objectives if one.id not in used):
            topics.append(topic.model_copy(update={"learning_objectives": rest}))
    ours, read = outline.curriculum_metadata, fetched.curriculum_metadata
    kept = {"origin": ours.origin, "source": ours.source}
    return outline.model_copy(
        update={"curriculum_metadata": read.model_copy(update=kept), "topics": tuple(topics)}
    )
