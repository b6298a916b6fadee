"""With a language model, a topic that no curriculum has can still be tested. It then cites none."""

from examloom_contracts.brief import Brief
from examloom_contracts.curriculum import Curriculum, CurriculumTopic, LearningObjective
from examloom_contracts.errors import Refusal
from examloom_contracts.research import ResolvedTopic
from examloom_researcher.choice import Choice, choose

_ABSENT = ("unknown_topic", "topic_not_in_curriculum")
"""A topic of another grade or a wrong code is still refused: there we know better."""


def choose_or_take_as_typed(provided: Curriculum, brief: Brief) -> Choice:
    absent = [typed for typed in brief.topics if _is_absent(typed, provided, brief)]
    found = tuple(typed for typed in brief.topics if typed not in absent)
    choice = choose(provided, brief.model_copy(update={"topics": found})) if found else Choice(provided, ())
    topics = [_as_typed(typed, number) for number, typed in enumerate(absent, 1)]
    sections = (*choice.curriculum.topics, *(_section(topic, brief) for topic in topics))
    curriculum = choice.curriculum.model_copy(update={"topics": sections})
    return Choice(curriculum, (*choice.topics, *topics), choice.warnings)


def _is_absent(typed: str, provided: Curriculum, brief: Brief) -> bool:
    if not provided.topics:
        return True
    try:
        choose(provided, brief.model_copy(update={"topics": (typed,)}))
    except Refusal as refusal:
        return refusal.problem.code in _ABSENT
    return False


def _as_typed(typed: str, number: int) -> ResolvedTopic:
    warning = (
        f"The alignment is unconfirmed: no curriculum that Examloom has for this class names '{typed}'. "
        "Check yourself that the questions suit what was taught."
    )
    return ResolvedTopic(
        typed=typed,
        name=typed,
        name_en=typed,
        category="general",
        objectives=(f"topic-{number}",),
        certainty=0,
        confirmed=False,
        warnings=(warning,),
    )


def _section(topic: ResolvedTopic, brief: Brief) -> CurriculumTopic:
    (name,) = topic.objectives
    objective = LearningObjective.model_validate({"id": name, f"text_{brief.language}": topic.typed})
    return CurriculumTopic(id=name, learning_objectives=(objective,))
