"""The fetcher. Most sessions need only `providing`, so the other handlers import their work on first use."""

from functools import partial

from examloom_contracts.agents import Agent
from examloom_contracts.fetch import (
    CompareQuery,
    Comparison,
    CurriculaQuery,
    CurriculumList,
    CurriculumQuery,
    CurriculumView,
    Diff,
    DiffQuery,
    FetchCurriculum,
    History,
    HistoryQuery,
    ImportCurriculum,
    RemoveCurriculum,
)
from examloom_contracts.jobs import ErrandDone, ProvideCurriculum, Result
from examloom_fetcher.providing import provide
from examloom_fetcher.standards import errands as standards
from examloom_fetcher.store import Store
from examloom_runtime.model.consulting import with_any_model
from examloom_runtime.service import Context, Service

# Jobs mostly wait for a site or for each other, and must not hold up those that need no fetch.
service = Service(Agent.FETCHER, concurrency=32)
standards.register(service)


@service.job(ProvideCurriculum)
async def provide_curriculum(job: ProvideCurriculum, context: Context) -> Result:
    return await with_any_model(
        job, context, partial(provide, job.brief.classroom, await Store.open(context))
    )


@service.job(FetchCurriculum)
async def fetch_curriculum(job: FetchCurriculum, context: Context) -> Result:
    from examloom_fetcher import errands

    return await with_any_model(job, context, partial(errands.fetch, job, await Store.open(context)))


@service.job(ImportCurriculum)
async def import_curriculum(job: ImportCurriculum, context: Context) -> ErrandDone:
    from examloom_fetcher import errands

    return await errands.take_in(job, await Store.open(context))


@service.job(RemoveCurriculum)
async def remove_curriculum(job: RemoveCurriculum, context: Context) -> ErrandDone:
    from examloom_fetcher import errands

    return await errands.remove(job, await Store.open(context))


@service.query(CurriculaQuery)
async def list_curricula(query: CurriculaQuery, context: Context) -> CurriculumList:
    from examloom_fetcher import answers

    return await answers.listing(await Store.open(context))


@service.query(CurriculumQuery)
async def show_curriculum(query: CurriculumQuery, context: Context) -> CurriculumView:
    from examloom_fetcher import answers

    return await answers.view(query, await Store.open(context))


@service.query(DiffQuery)
async def show_changes(query: DiffQuery, context: Context) -> Diff:
    from examloom_fetcher import answers

    return await answers.diff(query, await Store.open(context))


@service.query(HistoryQuery)
async def show_history(query: HistoryQuery, context: Context) -> History:
    from examloom_fetcher import answers

    return await answers.history(query, await Store.open(context))


@service.query(CompareQuery)
async def compare_curricula(query: CompareQuery, context: Context) -> Comparison:
    from examloom_fetcher import answers

    return await answers.comparison(query, await Store.open(context))
