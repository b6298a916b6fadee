"""The fetcher's queries. None of them causes a fetch."""

import contextlib

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import (
    CompareQuery,
    Comparison,
    CurriculumList,
    CurriculumQuery,
    CurriculumView,
    Diff,
    DiffQuery,
    History,
    HistoryEntry,
    HistoryQuery,
    State,
    StoredCurriculum,
)
from examloom_contracts.request import ClassFields
from examloom_curricula import builtin
from examloom_fetcher import revision
from examloom_fetcher.classes import file_stem
from examloom_fetcher.comparison import compare
from examloom_fetcher.providing import with_imported_wording
from examloom_fetcher.store import Store
from examloom_school.countries import country_of, find_country, find_place
from examloom_school.grades import grade_at
from examloom_school.resolve import resolve_classroom


async def listing(store: Store) -> CurriculumList:
    entries = [
        StoredCurriculum(
            classroom=held.classroom,
            state=held.state,
            own=held.own,
            origin=held.origin,
            source=held.source,
            objectives=held.objectives,
            curriculum_file=f"{file_stem(held.classroom)}.yaml",
            cache=held.cache.model_copy(update=dict(await store.use(held))),
        )
        for held in await store.everything()
    ]
    return CurriculumList(curricula=tuple(entries))


async def _in_force(classroom: Classroom, store: Store) -> tuple[Curriculum, State]:
    if held := await store.find(classroom):
        return await store.load(held.curriculum), held.state
    if outline := builtin.best(classroom):
        return await with_imported_wording(outline, store), "missing"
    raise Refusal(
        "no_curriculum",
        f"There is no curriculum for {classroom.subject}, grade {classroom.grade}, in {classroom.region}. "
        "Get it with `examloom curriculum fetch`.",
    )


async def view(query: CurriculumQuery, store: Store) -> CurriculumView:
    curriculum, state = await _in_force(resolve_classroom(query), store)
    return CurriculumView(
        state=state, curriculum=await store.context.files.save("curriculum.json", curriculum)
    )


async def diff(query: DiffQuery, store: Store) -> Diff:
    held = await store.find(resolve_classroom(query))
    if held is None:
        raise Refusal("no_curriculum", "Nothing is stored for this class. See `examloom curriculum list`.")
    if held.previous is None:
        return Diff(has_earlier_version=False, changes=())
    old, new = await store.load(held.previous), await store.load(held.curriculum)
    return Diff(has_earlier_version=True, changes=await store.context.compute(revision.changes, old, new))


async def history(query: HistoryQuery, store: Store) -> History:
    classroom = resolve_classroom(query)
    held, before, entries = await store.find(classroom), builtin.best(classroom), []
    before = before and await with_imported_wording(before, store)
    for edition in held.editions if held else ():
        after = await store.load(edition.curriculum)
        changes = await store.context.compute(revision.changes, before, after) if before else ()
        told = edition.model_dump(include={"saved", "own", "source"})
        entries.append(HistoryEntry(**told, changes=changes[:50], change_count=len(changes)))
        before = after
    return History(editions=tuple(reversed(entries)))


async def comparison(query: CompareQuery, store: Store) -> Comparison:
    first = resolve_classroom(query)
    curricula = [(await _in_force(one, store))[0] for one in (first, _other_class(first, query.other))]
    return await store.context.compute(compare, curricula[0], curricula[1], country_of(first).language)


def _other_class(first: Classroom, given: ClassFields) -> Classroom:
    if not given.model_dump(exclude_none=True):
        raise Refusal(
            "missing_field", "Say what to compare with, such as --with-region Hessen.", field="other"
        )
    place = find_place(given.region or "")
    country = find_country(given.country or "") or (place[0] if place else country_of(first))
    at_home = country.name == first.country
    region = given.region or (first.region if at_home else country.default_region)
    grade = grade_at(first.level, region or country.name)
    fields = {
        "country": country.name,
        "region": region,
        "subject": first.subject_en,
        "grade": grade.grade if grade else first.grade,
    } | given.model_dump(exclude_none=True)
    if at_home and not given.school_type:
        with contextlib.suppress(Refusal):  # The other region may lack that type of school.
            return resolve_classroom(ClassFields.model_validate(fields | {"school_type": first.school_type}))
    return resolve_classroom(ClassFields.model_validate(fields))
