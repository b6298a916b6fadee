"""Making a test: curriculum and research first, then the revision loop, then printing."""

from examloom_contracts.events import WorkingFile
from examloom_contracts.jobs import (
    CurriculumProvided,
    DraftDesigned,
    JobFailed,
    PdfRendered,
    ProvideCurriculum,
    ResearchTopic,
    TestFormatted,
    TopicResearched,
    Verdict,
)
from examloom_gateway.flows import printing, revision
from examloom_gateway.flows.making import change_making, making_of, version_labels
from examloom_gateway.happenings import Answered
from examloom_gateway.state import Command, Making, Version
from examloom_gateway.turn import Turn


def start(turn: Turn, making: Making) -> str:
    """Returns the first step's summary."""
    brief, room = making.brief, making.brief.classroom
    versions = {label: Version(label=label) for label in version_labels(brief.versions)}
    turn.change(making=making.model_copy(update={"versions": versions}))
    turn.warn(*brief.warnings)
    if edited := making.revision:
        revision.design_first(turn)
        return f"Question {edited.edit.question} of {edited.of}: {edited.edit.action}"
    turn.send(ProvideCurriculum(brief=brief))
    return f"{room.region}, {room.school_type}, {room.subject}, grade {room.grade}, {brief.duration} min"


def advance(turn: Turn, command: Command, message: Answered) -> None:
    match result := message.result:
        case CurriculumProvided():
            turn.change(workspace_files=result.workspace_files)
            turn.send(ResearchTopic(brief=making_of(turn).brief, curriculum=result.curriculum))
        case TopicResearched():
            turn.change(test_id=message.test_id)
            change_making(turn, research=result.research, topic=result.topic)
            turn.keep(WorkingFile(role="research", file=result.research))
            revision.design_first(turn)
        case DraftDesigned():
            revision.send_to_gates(turn, command, result)
        case Verdict():
            revision.hear_gate(turn, command, result)
        case TestFormatted():
            printing.render(turn, command, result)
        case PdfRendered():
            if message.test_id not in (None, printed := turn.session.test_id):
                turn.change(test_id=message.test_id)
                turn.warn(f"Its files name the id {printed}, which another test has. Use {message.test_id}.")
            printing.collect(turn, command, result)
        case JobFailed():
            revision.give_up(turn, command, result.error)
