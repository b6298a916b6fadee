"""Reading and saving a curriculum through the fetcher, which is their only writer."""

from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import CurriculumQuery, CurriculumView, ImportCurriculum
from examloom_gateway.http.desk import Desk
from examloom_gateway.state import Session


async def read(desk: Desk, query: CurriculumQuery) -> Curriculum:
    return await desk.files.load((await desk.ask(query, CurriculumView)).curriculum, Curriculum)


async def save(desk: Desk, curriculum: Curriculum) -> Session:
    upload = await desk.upload("edited.json", curriculum.model_dump_json().encode())
    return await desk.finish(await desk.start(ImportCurriculum(file=upload, edited=True)))
