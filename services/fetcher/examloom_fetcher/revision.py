"""What changed between two versions of a curriculum, and keeping a teacher's edits across a refresh."""

from collections.abc import Callable
from typing import Any

from examloom_contracts.curriculum import Curriculum, LearningObjective
from examloom_contracts.fetch import Change
from examloom_fetcher.readers.wording import skeleton

_ABSENT: Any = object()
_COMPARED = ("bloom_level", "curriculum_ref", "description", "concepts")


def _text(objective: LearningObjective) -> str:
    return objective.text("en")


def _counterparts(old: Curriculum, new: Curriculum) -> dict[str, str]:
    """From old ids to new ones. Text comes first, because an inserted objective renumbers those after it."""
    free = {one.id: one for one in new.objectives()}
    pairs = {
        one.id: free.pop(one.id).id
        for one in old.objectives()
        if one.id in free and _text(free[one.id]) == _text(one)
    }
    by_text = {skeleton(_text(one)): one.id for one in free.values()}
    for one in old.objectives():
        if one.id not in pairs and (found := by_text.pop(skeleton(_text(one)), None)):
            pairs[one.id] = free.pop(found).id
    return pairs | {one.id: one.id for one in old.objectives() if one.id not in pairs and one.id in free}


def changes(old: Curriculum, new: Curriculum) -> tuple[Change, ...]:
    language = new.curriculum_metadata.language
    pairs = _counterparts(old, new)
    before = {pairs[one.id]: one for one in old.objectives() if one.id in pairs}
    found = [
        Change(kind="removed", objective=one.id, topic=topic.name(language), before=one.text(language))
        for topic in old.topics
        for one in topic.learning_objectives
        if one.id not in pairs
    ]
    for topic in new.topics:
        for one in topic.learning_objectives:
            name, was = topic.name(language), before.get(one.id)
            if was is None:
                found.append(Change(kind="added", objective=one.id, topic=name, after=one.text(language)))
                continue
            differences = [(was.text(language), one.text(language))]
            differences += [
                (f"{key}: {getattr(was, key)}", f"{key}: {getattr(one, key)}") for key in _COMPARED
            ]
            if difference := next((pair for pair in differences if pair[0] != pair[1]), None):
                then, now = difference
                found.append(Change(kind="changed", objective=one.id, topic=name, before=then, after=now))
    return tuple(found)


def with_edits(fresh: Curriculum, fetched: Curriculum | None, edited: Curriculum) -> Curriculum:
    """Applies to `fresh` what the teacher did to `fetched`. Where both changed a field, the teacher wins."""
    pairs = _counterparts(fetched, fresh) if fetched else {}
    fresh_ids = {one.id for one in fresh.objectives()}

    def renumbered(curriculum: Curriculum) -> dict[str, Any]:
        data = curriculum.model_dump(mode="json")
        for topic in data["topics"]:
            for one in topic["learning_objectives"]:
                own = f"{one['id']}-own" if one["id"] in fresh_ids else one["id"]
                one["id"] = pairs.get(one["id"], own)
        return data

    theirs = fresh.model_dump(mode="json")
    merged = _merge(renumbered(fetched) if fetched else _ABSENT, renumbered(edited), theirs)
    if not fetched:
        merged["curriculum_metadata"] = theirs["curriculum_metadata"]
    # An edited objective whose topic the source renamed would stand in both; the teacher's stays.
    mine = {
        one["id"]: topic["id"]
        for topic in renumbered(edited)["topics"]
        for one in topic["learning_objectives"]
    }
    places = {(one["id"], topic["id"]) for topic in merged["topics"] for one in topic["learning_objectives"]}
    for topic in merged["topics"]:
        topic["learning_objectives"] = [
            one
            for one in topic["learning_objectives"]
            if mine.get(one["id"]) == topic["id"] or (one["id"], mine.get(one["id"])) not in places
        ]
    return Curriculum.model_validate(merged)


def _merge(base: Any, mine: Any, theirs: Any) -> Any:
    if mine == base:
        return theirs
    if theirs == base:
        return mine
    if isinstance(mine, dict) and isinstance(theirs, dict):
        base = base if isinstance(base, dict) else {}
        merged = {
            key: _merge(base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT))
            for key in theirs | mine
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if _is_keyed(mine) and _is_keyed(theirs):
        sides = (_by_id(side if _is_keyed(side) else []) for side in (base, mine, theirs))
        return list(_merge(*sides).values())
    return theirs if base is _ABSENT and not mine and theirs is not _ABSENT else mine


def _is_keyed(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(one, dict) and ("id" in one or "standard_id" in one) for one in value
    )


def _by_id(entries: list[dict[str, Any]]) -> dict[str, Any]:
    return {str(one.get("id") or one.get("standard_id")): one for one in entries}


def reworded_as_summary(edited: Curriculum, fetched: Curriculum | None) -> Curriculum:
    """A text that a teacher changed is no longer the official wording."""
    if fetched is None:
        return edited
    language = fetched.curriculum_metadata.language
    official = {one.text(language) for one in fetched.objectives()}
    summary = {"wording": "summary"}
    return with_objectives(
        edited, lambda one: one if one.text(language) in official else one.model_copy(update=summary)
    )


def with_objectives(
    curriculum: Curriculum, change: Callable[[LearningObjective], LearningObjective]
) -> Curriculum:
    topics = tuple(
        topic.model_copy(update={"learning_objectives": tuple(map(change, topic.learning_objectives))})
        for topic in curriculum.topics
    )
    return curriculum.model_copy(update={"topics": topics})
