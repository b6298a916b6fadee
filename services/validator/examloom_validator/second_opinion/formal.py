"""The checks that a model's question must stand without any model."""

from collections.abc import Iterator, Sequence

from examloom_contracts.base import Locale
from examloom_contracts.findings import Finding
from examloom_contracts.items import Part, Question
from examloom_school.excerpts import excerpt_with
from examloom_validator.checking.answers import decided
from examloom_validator.checking.inference import infer
from examloom_validator.review.sheet import finding


def with_inferred_checks(question: Question, locale: Locale) -> Question:
    """Only a check that follows from the printed task counts. One that came with the question is dropped."""

    def checked(part: Part) -> Part:
        entries = tuple(entry.model_copy(update={"check": None}) for entry in part.entries)
        part = part.model_copy(update={"check": None, "entries": entries})
        options = [option.text for option in part.options]
        # What a story's numbers mean is not something that rules can tell.
        is_told = entries or question.type == "word_problem"
        inferred = None if is_told else infer(f"{question.stem}\n{part.prompt}", options, locale)
        if inferred is None or not inferred.certain:
            return part
        bare = part.model_copy(update={"steps": (), "common_errors": ()})
        deciding = decided(question.stem, bare, inferred, locale)[0]
        return part.model_copy(update={"check": deciding.check}) if deciding else part

    return question.model_copy(update={"parts": tuple(map(checked, question.parts))})


def quote_findings(question: Question, material: Sequence[str]) -> Iterator[Finding]:
    if (material or question.quote) and not excerpt_with(question.quote, material):
        issue = "The answer quotes no passage that stands in the material."
        yield finding("quote_not_found", "critical", issue, "Check it against the material.", question)
