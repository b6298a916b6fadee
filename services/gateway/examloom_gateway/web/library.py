"""The library, and a test's own page."""

from aiohttp import web

from examloom_contracts.base import Model
from examloom_contracts.items import Question
from examloom_contracts.library import Rating, ReviseTest, TestsQuery
from examloom_gateway.catalogue import catalogue_of
from examloom_gateway.http.desk import DESK
from examloom_gateway.http.limits import read_form
from examloom_gateway.web.rendering import page, redirect
from examloom_school.choices import valid_choices
from examloom_school.timing import estimate

routes = web.RouteTableDef()


class _Finished(Model):
    """A test's JSON file, whose questions carry the gates' verdicts."""

    questions: tuple[Question, ...]


@routes.get("/tests")
async def list_tests(request: web.Request) -> web.Response:
    desk, given = request[DESK], {key: value for key, value in request.query.items() if value}
    query = TestsQuery.model_validate(given)
    filters = query.model_dump(exclude_defaults=True, exclude={"cursor"})
    found = await catalogue_of(desk.bus).search(desk.owner, query)
    return page(
        request, "library", found=found, query=query, filters=filters, variants=valid_choices("variant")
    )


@routes.get("/tests/{test_id}")
async def show_test(request: web.Request) -> web.Response:
    desk = request[DESK]
    test = await desk.library.find(desk.owner, request.match_info["test_id"])
    draft = await desk.library.plan(desk.owner, test)
    questions = (await desk.files.load(test.files["json"], _Finished)).questions
    return page(
        request,
        "test",
        test=test,
        draft=draft,
        questions=questions,
        minutes={one.number: max(1, round(estimate(one, draft.brief).minutes)) for one in questions},
        objectives={objective.id: objective for objective in draft.objectives},
        with_key=request.query.get("view") == "key",
    )


@routes.post("/tests/{test_id}/revisions")
async def revise_test(request: web.Request) -> web.Response:
    desk = request[DESK]
    entry = (await desk.library.find(desk.owner, request.match_info["test_id"])).entry
    wanted = ReviseTest.model_validate({**await read_form(request), "test_id": entry.test_id})
    session = await desk.start(wanted, parent_session_id=entry.session_id)
    return redirect(request, f"/sessions/{session.session_id}")


@routes.post("/tests/{test_id}/rating")
async def rate_test(request: web.Request) -> web.Response:
    desk, rating = request[DESK], Rating.model_validate(dict(await read_form(request)))
    test = await desk.library.rate(desk.owner, request.match_info["test_id"], desk.holder.id, rating.stars)
    return redirect(request, f"/tests/{test.entry.test_id}")


@routes.post("/tests/{test_id}/delete")
async def delete_test(request: web.Request) -> web.Response:
    await request[DESK].library.delete(request[DESK].owner, request.match_info["test_id"])
    return redirect(request, "/tests")
