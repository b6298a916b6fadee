"""A finished test's entry in the index."""

from examloom_contracts.files import FileRef
from examloom_contracts.index import (
    CurriculumLinks,
    EducationalContext,
    EntryMetadata,
    IndexEntry,
    TestProperties,
)
from examloom_gateway import naming
from examloom_gateway.state import Making, Session


def index_entry(session: Session, making: Making, files: dict[str, FileRef], status: str) -> IndexEntry:
    assert session.test_id
    assert making.topic
    assert making.formatted
    brief, room, topic, front = (
        making.brief,
        making.brief.classroom,
        making.topic,
        making.formatted.front_matter,
    )
    stem, label = naming.test_stem(room, topic), next(iter(making.versions))
    return IndexEntry(
        test_id=session.test_id,
        session_id=session.session_id,
        status=status,
        revision_of=making.revision.of if making.revision else None,
        title=front["title"],
        title_en=front["title_en"],
        paths={role: str(naming.file_path(stem, label, role, file)) for role, file in files.items()},
        educational_context=EducationalContext(
            country=room.country,
            region=room.region,
            school_type=room.school_type,
            grade_level=room.grade,
            klassenstufe=front.get("klassenstufe"),
            subject=room.subject,
            subject_en=room.subject_en,
            topic=topic.name,
            topic_en=topic.name_en,
            language=brief.language,
        ),
        test_properties=TestProperties(
            difficulty=front["difficulty"],
            question_count=front["question_count"],
            total_points=front["total_points"],
            estimated_time_minutes=front["estimated_time"],
            variant=brief.variant,
            versions=brief.versions,
        ),
        curriculum=CurriculumLinks(
            learning_objectives=front["learning_objectives"],
            curriculum_alignment=front["curriculum_alignment"],
        ),
        metadata=EntryMetadata(
            created_date=front["date_created"], created_by=front["created_by"], tags=front["tags"]
        ),
    )
