"""`curriculum_lookup`: its answer, and its description for a language-model agent."""

from collections.abc import Sequence
from typing import Any

from examloom_contracts.errors import Refusal
from examloom_contracts.standards import CurriculumLookup, CurriculumObjective, FiltersApplied, LookupResult
from examloom_curricula.standards import catalogue, codes
from examloom_curricula.standards.filters import read_filters
from examloom_curricula.standards.index import Index
from examloom_curricula.standards.search import search

_DESCRIPTION = (
    "Find learning objectives in Brazil's BNCC (Portuguese) and the US Common Core (CCSS) and Next "
    "Generation Science Standards (NGSS). The query is a topic, the text of a task or a standard's code, "
    "in English, Portuguese or German; topics are matched across languages. Filter by grade, subject or "
    "system, in any of these countries' words. Results come best first. Where `wording` is 'summary', the "
    "description is a paraphrase: do not quote it as the standard. If the list is empty, `message` says "
    "why. The older argument names `topic`, `grade` and `standard` still work."
)


def tool_definition() -> dict[str, Any]:
    """In the shape of the Model Context Protocol; other tool APIs rename the schema's key."""
    return {
        "name": CurriculumLookup.message_type,
        "description": _DESCRIPTION,
        "inputSchema": CurriculumLookup.model_json_schema(),
        "outputSchema": LookupResult.model_json_schema(),
    }


def curriculum_lookup(arguments: CurriculumLookup, indexes: Sequence[Index]) -> LookupResult:
    found: list[CurriculumObjective] = []
    try:
        filters = read_filters(arguments.curriculum_system, arguments.subject, arguments.grade_level)
        found = search(arguments.query, filters, indexes)
        message = None if found else _why_nothing(arguments)
    except Refusal as refusal:
        message = refusal.problem.message
    best = found[: arguments.max_results]
    return LookupResult(
        objectives=tuple(best),
        total_matches=len(found),
        returned=len(best),
        filters_applied=FiltersApplied(
            grade_level=arguments.grade_level,
            curriculum_system=arguments.curriculum_system,
            subject=arguments.subject,
        ),
        message=message,
        notices=tuple(dict.fromkeys(catalogue.source(objective).notice for objective in best)),
    )


def _why_nothing(arguments: CurriculumLookup) -> str:
    if named := catalogue.under(arguments.query):
        first = named[0]
        place = f"{first.system.upper()} {first.subject_name}, grade {first.grade}"
        return f"{first.short_code} belongs to {place}, which the filters leave out."
    if codes.looks_like_code(arguments.query):
        return catalogue.unknown_code(arguments.query).problem.message
    if arguments.grade_level or arguments.subject or arguments.curriculum_system:
        return "No standard matches. Try other words, or leave out the grade, subject or system."
    return "No standard matches. Try other words, such as the name of the topic."
