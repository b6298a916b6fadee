from hypothesis import given, settings
from hypothesis import strategies as st

from examloom_analyzer.analysis import analyze
from examloom_contracts.items import Option, Part, Question
from examloom_estimator.estimation import estimate_time
from examloom_validator.review.report import review
from tests.support.school import brief_for, draft_of

PIECES = [
    "$",
    "**",
    "___",
    "\\frac{",
    "}",
    "1e999",
    "9" * 70,
    "½",
    "٧",
    "²",
    " ",
    "\n",
    ".",
    "-",
    "=",
    "not",
    "ß",
    ",",
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)
options = st.lists(st.builds(Option, text=texts, correct=st.booleans()), max_size=4)
parts = st.builds(Part, prompt=texts, answer=texts, points=st.integers(0, 3), options=options)
questions = st.builds(
    Question, stem=texts, parts=st.lists(parts, max_size=2), origin=st.just("document"), type=st.just("essay")
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.lists(questions, max_size=3), st.sampled_from(["Math", "History"]), st.sampled_from(["de", "en", "pt"])
)
def test_whatever_a_document_holds_each_gate_reports_and_neither_time_nor_shares_fail_it(
    read, subject, language
):
    draft = draft_of(*read, brief=brief_for(2, subject=subject, language=language))
    scores = [check.score for check in review(draft).validation_results.by_name().values()]
    assert all(score is None or 0 <= score <= 100 for score in scores)
    issues = (*analyze(draft).issues, *estimate_time(draft).issues)
    assert not read or not any(finding.is_error for finding in issues)
