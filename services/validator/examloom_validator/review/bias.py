"""Bias: names and roles, offensive words, and sensitive or exclusive contexts."""

from collections.abc import Iterator

from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding, Severity
from examloom_contracts.items import Question
from examloom_contracts.research import Research
from examloom_school.locales import customs
from examloom_validator.review.rules import thresholds, wording
from examloom_validator.review.sheet import WORD, Checked, finding, shown_prose

_KINDS = {
    "religious": ("assumed_religion", "assumes that each pupil has a faith", "Ask about people in general."),
    "offensive": ("offensive_term", "is hurtful or outdated", "Use the name that the people use themselves."),
    "stereotype": ("stereotype", "ties a role or an ability to a gender", "Give the role to anyone."),
    "sensitive": ("sensitive_context", "may upset some pupils", "Choose an everyday context."),
    "exclusive": (
        "exclusive_context",
        "assumes wealth or asks for private matters",
        "Choose a shared context.",
    ),
}


def check_bias(draft: Draft, research: Research | None) -> Checked:
    texts = [shown_prose(question) for question in draft.questions]
    findings = [
        found
        for question, text in zip(draft.questions, texts, strict=True)
        for found in _contexts(question, text, draft)
    ]
    written = {word.split("'")[0].split("’")[0] for text in texts for word in WORD.findall(text)}
    names = {
        gender: sorted(written.intersection(known))
        for gender, known in customs(draft.brief.locale).names.items()
    }
    for gender, used in names.items():
        if len(used) == sum(map(len, names.values())) >= thresholds().one_sided_names:
            issue = f"All the names are {gender}: {', '.join(used)}."
            findings.append(
                finding("one_sided_names", "minor", issue, "Give some of the stories other names.")
            )

    def tally(*codes: str) -> str:
        flagged = dict.fromkeys(found.question_id or "the test" for found in findings if found.code in codes)
        return f"See {', '.join(flagged)}" if flagged else "None of the listed words"

    details = {
        "cultural_bias": tally("offensive_term", "sensitive_context"),
        "gender_bias": f"{tally('stereotype', 'one_sided_names')}; names: "
        + ", ".join(f"{len(used)} {gender}" for gender, used in names.items()),
        "socioeconomic_bias": tally("exclusive_context"),
        "religious_bias": tally("assumed_religion"),
        "regional_bias": tally("foreign_currency"),
    }
    return Checked(findings, details)


def _contexts(question: Question, text: str, draft: Draft) -> Iterator[Finding]:
    brief = draft.brief
    lists = wording(brief.language)
    studied = brief.classroom.subject_code in thresholds().studies_sensitive_matters
    for kind, (code, effect, remedy) in _KINDS.items():
        if studied and kind == "sensitive":
            continue
        for phrase in lists.find(kind, text)[:1]:
            # In a source or a quotation the word may be the very thing to discuss.
            is_error = kind == "offensive" and not studied and question.origin != "document"
            severity: Severity = "major" if is_error else "minor"
            if phrase not in lists.find(kind, draft.topic.name):
                yield finding(code, severity, f"'{phrase}' {effect}.", remedy, question)
    own = customs(brief.locale).currency_symbol
    signs = [sign for sign in ("€", "£", "R$") if sign in text]
    if signs and own not in text and brief.classroom.subject_code == "math":
        issue = f"The amounts are in {signs[0]}, which these pupils do not use."
        yield finding("foreign_currency", "minor", issue, f"Give them in {own}.", question)
