"""Answers the queries about standards."""

from examloom_contracts.errors import Refusal
from examloom_contracts.standards import (
    CurriculumLookup,
    ExportStandards,
    ListStandards,
    LookupResult,
    ShowStandard,
    StandardShown,
    StandardsListed,
    StandardsPage,
)
from examloom_curricula.standards import catalogue, editions, tool
from examloom_curricula.standards.filters import read_filters
from examloom_researcher.bookshelf import Bookshelf
from examloom_runtime.service import Context, Service

_PAGE_BYTES = 500_000
"""Half of what a message may hold."""


def register(service: Service) -> None:
    shelf = Bookshelf()

    @service.query(CurriculumLookup)
    async def look_up(query: CurriculumLookup, context: Context) -> LookupResult:
        try:
            volumes = read_filters(query.curriculum_system, query.subject, query.grade_level).volumes
        except Refusal:
            # The answer explains what is wrong, and needs no index for that.
            volumes = ()
        indexes = await shelf.indexes(context, {volume.language for volume in volumes})
        return await context.compute(tool.curriculum_lookup, query, indexes)

    @service.query(ShowStandard)
    async def show(query: ShowStandard, context: Context) -> StandardShown:
        found = catalogue.find(query.code)
        if found is None:
            raise catalogue.unknown_code(query.code)
        parts = [each for each in catalogue.under(found.code) if each.parent == found.code]
        standard, *parts = catalogue.reworded((found, *parts), (await shelf.edition(context)).official)
        return StandardShown(**dict(standard), parts=tuple(parts), notice=catalogue.source(found).notice)

    @service.query(ListStandards)
    async def list_codes(query: ListStandards, context: Context) -> StandardsListed:
        try:
            filters = read_filters(query.system, query.subject, query.grade)
        except Refusal as refusal:
            return StandardsListed(message=refusal.problem.message)
        return StandardsListed(
            codes=await context.compute(sorted, (each.code for each in filters.objectives()))
        )

    @service.query(ExportStandards)
    async def export(query: ExportStandards, context: Context) -> StandardsPage:
        edition = await shelf.edition(context)
        objectives = await context.compute(editions.whole_system, query.system, edition.official)
        end, size = query.offset, 0
        while end < len(objectives) and size < _PAGE_BYTES:
            size += len(objectives[end].model_dump_json().encode())
            end += 1
        return StandardsPage(
            edition=edition.name,
            sources=editions.sources(query.system, edition.official),
            objectives=objectives[query.offset : end],
            next_offset=end if end < len(objectives) else None,
        )
