"""The researcher on the bus."""

from examloom_contracts.agents import Agent
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.jobs import ResearchTopic, TopicResearched
from examloom_researcher import lookup
from examloom_researcher.bookshelf import Bookshelf
from examloom_researcher.research import research, topic_of
from examloom_runtime.model.failure import no_model
from examloom_runtime.model.settings import has_model
from examloom_runtime.service import Context, Service

service = Service(Agent.RESEARCHER)
lookup.register(service)
_shelf = Bookshelf()


@service.job(ResearchTopic)
async def research_topic(job: ResearchTopic, context: Context) -> TopicResearched:
    if (job.brief.instructions or job.brief.material) and not has_model():
        field = "material" if job.brief.material else "instructions"
        raise no_model(f"--{field}", field)
    curriculum = await context.files.load(job.curriculum, Curriculum)
    # Only the CCSS and the NGSS have official wording to import.
    in_usa = job.brief.classroom.country_code == "us"
    wording = (await _shelf.edition(context)).official.texts if in_usa else {}
    found = await context.compute(
        research, job.brief, curriculum, context.session_id, wording, any_topic=has_model()
    )
    if job.brief.material:
        from examloom_researcher.material import read_material

        found = found.model_copy(update={"material": await read_material(job.brief, context.files)})
    data, quality = found.curriculum_data, found.research_quality
    count = len(data.learning_objectives)
    source = next((each.name for each in data.official_sources), "the request alone")
    return TopicResearched(
        research=await context.files.save("research.json", found),
        topic=topic_of(found, job.brief),
        summary=f"{count} objective{'s' * (count != 1)} from {source}, "
        f"confidence {quality.confidence_score:.2f}",
        warnings=quality.warnings,
    )
