"""Searching the standards, and starting a test from one."""

from aiohttp import web

from examloom_contracts.standards import CurriculumLookup, CurriculumObjective, LookupResult
from examloom_gateway.http.desk import DESK
from examloom_gateway.web.rendering import page
from examloom_school.grades import read_levels

routes = web.RouteTableDef()


@routes.get("/standards")
async def search_standards(request: web.Request) -> web.Response:
    typed = {name: request.query.get(name, "").strip() for name in ("query", "grade", "system")}
    found, levels = None, read_levels(typed["grade"]) if typed["grade"] else ()
    if typed["query"]:
        found = await request[DESK].ask(
            CurriculumLookup.model_validate(typed | {"max_results": 30}), LookupResult
        )

    def class_for(standard: CurriculumObjective) -> dict[str, object]:
        grade = next((grade for grade in standard.grades if grade in levels), standard.grades[0])
        country = "Brazil" if standard.system == "bncc" else "USA"
        return {"country": country, "grade": str(grade), "subject": standard.subject_name}

    return page(request, "standards", typed=typed, found=found, class_for=class_for)
