import html
import json
import random
import subprocess
import sys
from typing import get_args

import pytest
from lxml import etree

from examloom_contracts.figures import Clock
from examloom_contracts.items import CommonError, Entry, Option, Part, Question, QuestionType, Response, Step
from examloom_document.writing import Review
from examloom_formatter.documents import documents
from examloom_formatter.exports.boxes import box_for
from tests.support.checking import skills_named
from tests.support.exports import (
    cloze_gaps,
    export,
    faults,
    gift_questions,
    moodle_questions,
    players,
    schema_faults,
    skill_tests,
    unzipped,
    word_text,
)
from tests.support.printing import CLASSES, SEED, sample_draft

TYPED = r"<b>a</b> & {1:SA:=x} ~ = # :: 5$ ]]> -> \n %50% @@PLUGINFILE@@"
FORMULAS = (
    r"$\sqrt[3]{x_1^2} + \overline{AB} \cdot \vec{v} - \cancel{3} \boxed{4}"
    r" \mathbf{a} \phantom{0} \underline{b}$ "
    r"$\begin{cases} x < 1 \\ y \le \square \end{cases}$ $\begin{array}{r|r} 1 & 2 \\ \hline 3 \end{array}$ "
    r"$3\longdiv{12}$ $\{1; 2\}$ $\text{a \& b} \u{x}$ $0.\dot{3}\,\%$"
)


def asking(*parts: Part, locale="de-DE", **fields):
    question = Question.model_validate({"number": 1, "type": "calculation", "parts": parts} | fields)
    return sample_draft(locale).model_copy(update={"questions": (question,)})


def every_kind(locale):
    options = tuple(Option(text=f"${n}$", correct=n > 2, explanation="Too small" * (n < 3)) for n in range(6))
    verdicts = (Option(text="Wahr", explanation="No"), Option(text="Falsch", correct=True))
    clock = Clock(hour=7, minute=35)
    parts = [
        Part(points=2, response="select", options=options),
        Part(points=1, response="choice", options=verdicts),
        Part(points=1, response="draw", answer="7:35", figure=clock, answer_figure=clock),
        Part(points=1, response="gap", prompt="3 ___ 4, and ___", answer="$<$; $2{,}5$"),
        Part(points=1, response="text", prompt=FORMULAS, answer=FORMULAS),
    ]
    draft = sample_draft(locale)
    types = [kind for kind in get_args(QuestionType) if kind not in {q.type for q in draft.questions}]
    more = (
        Question(number=10 + at, type=kind, stem="Decide.", parts=(part,))
        for at, (kind, part) in enumerate(zip(types, parts, strict=True))
    )
    return draft.model_copy(update={"questions": (*draft.questions, *more)})


def hostile():
    text = TYPED + "\x00\x07\x01\uffff"
    options = (Option(text=text, correct=True), Option(text="[plain] no", explanation=text), Option(text="="))
    entries = (Entry(text=text, answer=text), Entry(text="b", answer="c"))
    parts = [
        Part(label="a", points=1, prompt=text, response="choice", options=options),
        Part(label="b", points=1, answer="5", common_errors=(CommonError(text=text, answer="6"),)),
    ]
    match = Part(points=1, response="match", entries=entries, targets=(text, "c", "d"))
    questions = (
        Question(number=1, type="multiple_choice", stem=f"{text}\n\n// more", title=text, parts=parts),
        Question(number=2, type="matching", parts=(match,)),
    )
    draft = sample_draft()
    brief = draft.brief.model_copy(update={"title": text, "school_name": text})
    return draft.model_copy(update={"questions": questions, "brief": brief})


@pytest.mark.parametrize("locale", CLASSES)
def test_every_question_type_and_response_is_read_back(locale):
    draft = every_kind(locale)
    assert {part.response for q in draft.questions for part in q.parts} == set(get_args(Response))
    assert list(faults(draft, export(draft)[0])) == []


def test_a_sample_of_the_skills_is_read_back():
    chance = random.Random(6)
    for skill in chance.sample(skills_named([]), 6):
        draft = chance.choice(list(skill_tests(skill, 1)))
        assert list(faults(draft, export(draft)[0])) == [], skill.id


def test_qti_validates_against_the_schemas(shared):
    for draft in (every_kind("de-DE"), every_kind("en-US"), hostile()):
        assert list(schema_faults(export(draft, "qti")[0]["qti"], shared / "eval/qti21/xsd")) == []


@pytest.mark.parametrize(
    ("locale", "answer", "expected"),
    [
        ("de-DE", "$x = -7{,}2$", ("x =", "", "-7,2", "")),
        ("de-DE", "2.160°", ("", "", "2160", "°")),
        ("en-US", "2.160 km", ("", "", "2.160", "km")),
        ("en-US", r"−\$1,300", ("", "$", "-1300", "")),
        ("pt-BR", r"R\$ 3.244,80", ("", "R$", "3244,80", "")),
        ("en-GB", r"$1\frac{7}{10}\,\text{m}^2$", ("", "", "1 7/10", "m²")),
        ("en-GB", r"$\alpha = 13^\circ$", ("α =", "", "13", "°")),
    ],
)
def test_an_answer_is_split_into_what_is_printed_and_what_is_typed(locale, answer, expected):
    box = box_for(answer, locale)
    assert (box.label, box.currency, box.spellings[0], box.unit) == expected


@pytest.mark.parametrize(
    "answer",
    ["$3x$", r"$4\pi$", "4π", "$2^3$", r"$0.\overline{3}$", "$x < 3$", "3 R 2", "▲", "", r"$2\sqrt{3}$"],
)
def test_a_term_or_a_symbol_gets_no_box(answer):
    assert box_for(answer, "en-US") is None


def measured():
    error = CommonError(text="Read the wrong scale", answer="14 cm")
    part = Part(
        points="1.5", answer="4,2 cm", tolerance="0.1", alternatives=("42 mm",), common_errors=(error,)
    )
    return asking(part.model_copy(update={"steps": (Step(text="Lay the ruler on it"),)}))


def test_qti_scores_within_the_tolerance_and_names_the_misconception():
    (player,) = players(export(measured(), "qti")[0]["qti"])
    assert [player.answer({"RESPONSE": given})[0] for given in (4.1, 4.3, 4.31, 42.0)] == [1.5, 1.5, 0, 0]
    told = [player.answer({"RESPONSE": given})[1].count("wrong scale") for given in (9.0, 14.0)]
    assert told[1] == told[0] + 1


def test_qti_takes_a_decimal_comma_or_point_and_the_alternatives():
    part = Part(points=1, response="short", answer="4,5", alternatives=(r"$\frac{9}{2}$",))
    (player,) = players(export(asking(part), "qti")[0]["qti"])
    assert [player.answer({"RESPONSE": given})[0] for given in ("4,5", "4.5", "9/2", "45")] == [1, 1, 1, 0]


def test_qti_gives_partial_credit_but_none_for_ticking_everything():
    player = players(export(every_kind("en-US"), "qti")[0]["qti"])[9]
    everything = set(player.root.xpath("//*[local-name()='simpleChoice']/@identifier"))
    assert player.answer({"RESPONSE": everything})[0] == 0
    assert player.answer({"RESPONSE": {min(player.key["RESPONSE"])}})[0] == pytest.approx(2 / 3)


def test_moodle_and_gift_keep_tolerance_and_feedback():
    files, _ = export(measured(), "moodle", "gift")
    (question,) = moodle_questions(files["moodle"])
    assert (question.get("type"), question.findtext("defaultgrade")) == ("numerical", "1.5")
    assert question.xpath("answer/text/text() | answer[1]/tolerance/text()") == ["4.2", "0.1", "14"]
    assert question.xpath("units/unit/*/text()") == ["1", "cm", "10", "mm"]
    assert "Lay the ruler" in question.findtext("generalfeedback/text")
    right, wrong = gift_questions(files["gift"])[0].answers.answers
    assert (right.value, right.tolerance, right.fraction, wrong.fraction) == (4.2, 0.1, 100, 0)
    assert "wrong scale" in wrong.feedback


def test_moodle_embeds_parts_with_whole_points_and_separates_the_others():
    questions = moodle_questions(export(every_kind("en-US"), "moodle")[0]["moodle"])
    assert [(weight, answers[0][0]) for weight, _, answers in cloze_gaps(questions[0])] == [
        (2, "%100%7:0"),
        (2, "%100%8:0"),
        (2, "%100%-3:0"),
    ]
    assert [question.findtext("defaultgrade") for question in questions[2:4]] == ["0.5", "1"]
    assert {"truefalse", "matching", "multichoice", "shortanswer", "essay"} < {
        q.get("type") for q in questions
    }


def test_what_a_format_cannot_hold_is_reported():
    divisors = Part(label="a", points=1, answer="1; 2; 4")
    other = Part(label="b", points=1, response="short", answer="8", alternatives=("$2^3$",))
    _, warnings = export(asking(divisors, other, bonus=True))
    assert [warning.partition(":")[0] for warning in warnings] == ["QTI", "Moodle XML", "GIFT"]
    for loss in ("by hand (question 1a)", "in the feedback (question 1b)", "bonus points"):
        assert all(loss in warning for warning in warnings)


def test_users_text_stays_text():
    draft = hostile()
    files, _ = export(draft)
    assert [fault for fault in faults(draft, files) if "is printed" not in fault] == []
    assert word_text(files["docx"]).count(TYPED) == 7
    assert json.loads(files["pupil-json"])["title"] == TYPED
    assert etree.fromstring(unzipped(files["qti"])["test.xml"]).get("title") == TYPED
    assert "".join(players(files["qti"])[0].root.find("{*}itemBody").itertext()).count(TYPED) == 3

    def shown(markup):
        return "".join(etree.HTML(markup).itertext())

    choice, number = cloze_gaps(moodle_questions(files["moodle"])[0])
    assert [shown(answer[0]) for answer in choice[2]] == [f"%100%{TYPED}", "%0%[plain] no", "%0%="]
    assert shown(number[2][1][1]) == TYPED
    option = gift_questions(files["gift"])[0].answers.answers[0].answer
    assert shown(option.replace("\\\\", "\0").replace("\\", "").replace("\0", "\\")) == TYPED
    assert html.unescape(moodle_questions(files["moodle"])[0].findtext("name/text")) == f"01 {TYPED}"


def test_the_pupils_json_is_the_same_whatever_the_key_says():
    draft = every_kind("de-DE")

    def other_key(part):
        return Part(
            **{name: getattr(part, name) for name in ("label", "prompt", "points", "response", "figure")},
            options=tuple(Option(text=option.text) for option in part.options),
            entries=tuple(Entry(text=entry.text, answer="") for entry in part.entries),
            targets=part.targets,
        )

    questions = [q.model_copy(update={"parts": tuple(map(other_key, q.parts))}) for q in draft.questions]
    text = export(draft, "pupil-json")[0]["pupil-json"]
    assert (
        text
        == export(draft.model_copy(update={"questions": tuple(questions)}), "pupil-json")[0]["pupil-json"]
    )
    assert str(SEED).encode() not in text
    assert set(json.loads(text)["questions"][11]["parts"][0]["figure"]) == {"svg", "alt"}


def test_the_formatter_adds_the_exports_that_were_asked_for():
    made = documents(sample_draft(export="docx,gift"), Review())
    assert set(made.files) == {"markdown", "markdown_key", "json", "docx", "docx_key", "gift"}
    assert made.warnings[0].startswith("GIFT:")


def test_no_export_is_loaded_unless_it_is_asked_for():
    code = "import sys, examloom_formatter.documents; sys.exit('examloom_formatter.exports' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
