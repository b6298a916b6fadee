"""Topics, standards and curricula."""

from examloom_contracts.base import Model
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import (
    CurriculaQuery,
    CurriculumList,
    CurriculumQuery,
    FetchCurriculum,
    History,
    HistoryQuery,
)
from examloom_contracts.standards import CurriculumLookup, LookupResult
from examloom_contracts.topics import ListTopics, TopicList
from examloom_gateway.api.routing import Routes
from examloom_gateway.api.sessions import Accepted, accepted
from examloom_gateway.http import curricula
from examloom_gateway.http.desk import Desk
from examloom_school.resolve import resolve_classroom

routes = Routes()


class Saved(Model):
    warnings: tuple[str, ...]


@routes.on("GET", "/topics", {200: TopicList}, query=ListTopics)
async def list_topics(desk: Desk, query: ListTopics) -> TopicList:
    """What can be made with no language model. Each row is a valid request."""
    return await desk.ask(query, TopicList)


@routes.on("GET", "/standards", {200: LookupResult}, query=CurriculumLookup)
async def look_up_standards(desk: Desk, query: CurriculumLookup) -> LookupResult:
    """Search BNCC, CCSS and NGSS."""
    return await desk.ask(query, LookupResult)


@routes.on("GET", "/curricula", {200: CurriculumList})
async def list_curricula(desk: Desk) -> CurriculumList:
    """The curricula that were fetched, imported or edited."""
    return await desk.ask(CurriculaQuery(), CurriculumList)


@routes.on("POST", "/curricula/fetches", {202: Accepted}, body=FetchCurriculum)
async def fetch_curriculum(desk: Desk, body: FetchCurriculum) -> Accepted:
    """Fetch a curriculum. The outcome's `result` says how it went."""
    resolve_classroom(body.model_copy(update={"grade": body.grade or _first_grade(body)}))
    return accepted(await desk.start(body))


def _first_grade(body: FetchCurriculum) -> str | None:
    return body.grades[0].replace(",", "-").partition("-")[0] if body.grades else None


@routes.on("GET", "/curriculum", {200: Curriculum}, query=CurriculumQuery)
async def read_curriculum(desk: Desk, query: CurriculumQuery) -> Curriculum:
    """The curriculum that a test for this class would follow."""
    return await curricula.read(desk, query)


@routes.on("PUT", "/curriculum", {200: Saved, 202: Accepted}, body=Curriculum)
async def edit_curriculum(desk: Desk, body: Curriculum) -> Saved | Accepted:
    """Store an edited curriculum as the owner's own, for the class that its metadata names."""
    session = await curricula.save(desk, body)
    return Saved(warnings=session.outcome.warnings) if session.outcome else accepted(session)


@routes.on("GET", "/curriculum/history", {200: History}, query=HistoryQuery)
async def read_history(desk: Desk, query: HistoryQuery) -> History:
    """A stored curriculum's last 20 editions, each with what it changed."""
    return await desk.ask(query, History)
