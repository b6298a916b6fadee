"""The curriculum editor, with its history."""

from collections.abc import Mapping
from itertools import count

from aiohttp import web

from examloom_contracts.curriculum import Curriculum, CurriculumTopic, LearningObjective
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import (
    CurriculaQuery,
    CurriculumList,
    CurriculumQuery,
    FetchCurriculum,
    History,
    HistoryQuery,
)
from examloom_gateway.http import curricula
from examloom_gateway.http.desk import DESK
from examloom_gateway.http.limits import read_form
from examloom_gateway.tokens import digest
from examloom_gateway.web import classes
from examloom_gateway.web.rendering import page, redirect

routes = web.RouteTableDef()


def _class_in(values: Mapping[str, object]) -> dict[str, object]:
    return {name: values[name] for name in classes.FIELDS if values.get(name)}


@routes.get("/curricula")
async def list_curricula(request: web.Request) -> web.Response:
    desk = request[DESK]
    room = await classes.class_form(desk, classes.given_class(request), only_makeable=False)
    return page(
        request, "curricula", room=room, stored=(await desk.ask(CurriculaQuery(), CurriculumList)).curricula
    )


@routes.post("/curricula")
async def open_or_fetch(request: web.Request) -> web.Response:
    form = await read_form(request)
    if "fetch" in form:
        session = await request[DESK].start(FetchCurriculum.model_validate(_class_in(form)))
        return redirect(request, f"/sessions/{session.session_id}")
    return redirect(request, "/curricula" if "update" in form else "/curricula/edit", **_class_in(form))


@routes.get("/curricula/edit")
async def editor(request: web.Request) -> web.Response:
    desk, room = request[DESK], _class_in(request.query)
    curriculum = await curricula.read(desk, CurriculumQuery.model_validate(room))
    history = await desk.ask(HistoryQuery.model_validate(room), History)
    return page(
        request, "curriculum", room=room, curriculum=curriculum, history=history, edition=_edition(curriculum)
    )


@routes.post("/curricula/edit")
async def save(request: web.Request) -> web.Response:
    desk, room, form = request[DESK], _class_in(request.query), await read_form(request)
    curriculum = await curricula.read(desk, CurriculumQuery.model_validate(room))
    if form.get("edition") != _edition(curriculum):
        message = "The curriculum changed while you edited it. Go back, copy your text and open it again."
        raise Refusal("edited_meanwhile", message)
    topics = tuple(_edited(curriculum, at, topic, form) for at, topic in enumerate(curriculum.topics))
    if topics != curriculum.topics:
        await curricula.save(desk, curriculum.model_copy(update={"topics": topics}))
    return redirect(request, "/curricula/edit", **room)


def _edition(curriculum: Curriculum) -> str:
    return digest(curriculum.model_dump_json())


def _edited(
    curriculum: Curriculum, at: int, topic: CurriculumTopic, form: Mapping[str, object]
) -> CurriculumTopic:
    language, objectives = curriculum.curriculum_metadata.language, []
    taken = {objective.id for objective in curriculum.objectives()}
    new_id = next(id_ for number in count(1) if (id_ := f"{topic.id}-own-{number}") not in taken)
    blank = LearningObjective(id=new_id, curriculum_ref=topic.curriculum_ref)
    for place, objective in enumerate([*topic.learning_objectives, blank]):
        before = " ".join(objective.text(language).split())
        text = " ".join(str(form.get(f"objective.{at}.{place}", before)).split())
        # Translations of the old wording would no longer be true.
        reworded = dict.fromkeys(("text_de", "text_en", "text_pt"), "") | {f"text_{language}": text}
        if text:
            objectives.append(
                objective
                if text == before
                else objective.model_copy(update=reworded | {"wording": "summary"})
            )
    return topic.model_copy(update={"learning_objectives": tuple(objectives)})
