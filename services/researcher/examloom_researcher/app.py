"""The researcher on the bus."""

from examloom_contracts.agents import Agent
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.jobs import ResearchTopic, TopicResearched
from examloom_researcher import lookup
from examloom_researcher.bookshelf import Bookshelf
from examloom_researcher.research import research, topic_of
from examloom_runtime.service import Context, Service

service = Service(Agent.RESEARCHER)
lookup.register(service)
_shelf = Bookshelf()


@service.job(ResearchTopic)
async def research_topic(job: ResearchTopic, context: Context) -> TopicResearched:
    curriculum = await context.files.load(job.curriculum, Curriculum)
    # Only the CCSS and the NGSS have official wording to import.
    in_usa = job.brief.classroom.country_code == "us"
    wording = (await _shelf.edition(context)).official.texts if in_usa else {}
    found = await context.compute(research, job.brief, curriculum, context.session_id, wording)
    data, quality = found.curriculum_data, found.research_quality
    count = len(data.learning_objectives)
    return TopicResearched(
        research=await context.files.save("research.json", found),
        topic=topic_of(found, job.brief),
        summary=f"{count} objective{'s' * (count != 1)} from {data.official_sources[0].name}, "
        f"confidence {quality.confidence_score:.2f}",
        warnings=quality.warnings,
    )
