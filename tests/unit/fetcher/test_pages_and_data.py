import json

import pytest

from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers import grades
from examloom_fetcher.readers.process import Order, read_apart
from examloom_fetcher.readers.strategies import Document, read_document
from examloom_fetcher.readers.wording import without_tex
from tests.support.fetcher import EQUATIONS, WORD_PROBLEMS, plan_page, statements, texts

LEHRPLANPLUS = """<html><h1>Physik 8 <small>Fachlehrplan</small>
<small>Gymnasium, Jahrgangsstufe 8</small></h1>
<section><div class="header" id="1"><h2><strong>Ph8</strong>
<span>Lernbereich 2:</span> <span>Optik</span></h2>
<div class="badge time"><span>ca. 9 Std.</span></div></div>
<div class="thema_absch"><h3 class="plain">Kompetenzerwartungen</h3><ul>
<li>zeichnen <mark class="decision">Strahlengänge</mark>.<dialog><ul><li>Querverweis</dialog></li>
<li>erklären Schatten.</li></ul></div>
<div class="thema_absch"><h3 class="plain">Inhalte zu den Kompetenzen:</h3><ul><li>Spiegel</li></ul></div>
</section></html>"""
EARLIER_LEHRPLANPLUS = """<html><div id="thema_1" class="headline_lvl1">
<span class="head-absatz-num">Ph8 2</span>
<span class="head-absatz-title-short">Optik (ca. 9 Std.)</span><div class="thema_absch"><ul>
<li>zeichnen Strahlengänge.</li><li class="plus_servicematerialien">Material</li><li>erklären Schatten.</li>
</ul></div></div></html>"""


@pytest.mark.parametrize("page", [LEHRPLANPLUS, EARLIER_LEHRPLANPLUS])
def test_both_layouts_of_lehrplanplus_give_sections_hours_and_no_cross_references(page):
    assert [(one.text, one.section, one.headings, one.hours) for one in statements(page)] == [
        ("zeichnen Strahlengänge.", "Ph8 2", ("Optik",), 9),
        ("erklären Schatten.", "Ph8 2", ("Optik",), 9),
    ]


def test_subject_matter_is_kept_apart_from_the_objectives():
    assert statements(LEHRPLANPLUS)[0].content == ("Spiegel",)


def test_both_layouts_of_baden_wuerttemberg_give_codes_and_grades():
    earlier = """<html><div class="itk_header"><h2>3.2.1 Zahlen</h2></div><table class="tktable"><tr>
    <td>Denkanstöße: Wie zählen Kinder?</td><td data-bpid="BP2016BW_ALLG_SEK1_M_IK_7-8-9_01_00_02_G">
    <span class="teilkompetenzNumber">(2)</span><span class="teilkompetenzText">Wurzeln schätzen</span>
    <div class="bplink-cont">L MB</div></td></tr></table></html>"""
    current = """<html><h2>3.2 Klassen 7/8</h2><h3>3.2.4 Funktionen</h3><table>
    <tr id="3.2.4(7)"><td class="text-body">Geraden zeichnen</td></tr>
    <tr id="3.2.4(8)"><td class="text-body">[in 9/10]</td></tr></table></html>"""
    assert [(one.code, one.text, one.grades) for page in (earlier, current) for one in statements(page)] == [
        ("3.2.1(2.G)", "Wurzeln schätzen", (7, 8, 9)),
        ("3.2.4(7)", "Geraden zeichnen", (7, 8)),
    ]


GOVSPEAK = """<h3>Aims</h3><ul><li>become confident with numbers of all kinds</li></ul>
<h2>Key stage 3</h2><h3>Number</h3><p>Pupils should be taught to:</p>
<ul><li>write numbers as:<ul><li>powers such as 3<sup>2</sup></li><li>[Fraction:1/2]</li></ul></li></ul>
<div class="call-to-action"><ul><li>use counters to show this</li></ul></div>"""


@pytest.mark.parametrize(
    "body",
    [
        f'<html><nav><ul><li>find a school</li></ul></nav><div class="govspeak">{GOVSPEAK}</div></html>',
        json.dumps({"title": "Mathematics", "details": {"body": GOVSPEAK}}),
    ],
)
def test_gov_uk_gives_statutory_items_with_their_sub_items(body):
    assert [(one.text, one.grades) for one in statements(body)] == [
        ("write numbers as: powers such as 3²; 1/2", (7, 8, 9))
    ]


def test_welsh_progression_steps_become_grades():
    cells = "".join(f'<p class="progression-steps__cell">I can count to {n}.</p>' for n in (1, 2))
    found = statements(f'<html><h2>Number</h2><div class="progression-steps__element">{cells}</div></html>')
    assert [(one.headings, one.grades) for one in found] == [(("Number",), (0,)), (("Number",), (1, 2, 3))]


def test_a_table_of_codes_and_statements_is_read():
    page = """<html><h2>Números</h2><table><tr><th>Código</th><th>Habilidade</th></tr>
    <tr><td>(EF67MA01)</td><td>Comparar frações com o mesmo denominador.</td></tr></table></html>"""
    assert [(one.code, one.grades) for one in statements(page)] == [("EF67MA01", (6, 7))]


def test_a_table_s_column_of_hints_is_left_out():
    page = f"""<html><h2>Klasse 7</h2><table><tr><th>Kompetenzen</th><th>Hinweise</th></tr>
    <tr><td><ul><li>{EQUATIONS}</li></ul></td>
    <td><ul><li>nutzen Sie eine Waage</li></ul></td></tr></table></html>"""
    assert texts(page) == [EQUATIONS]


def test_an_unmarked_list_is_read_by_its_verbs_and_called_doubtful():
    page = b"<h2>Rivers</h2><ul><li>Describe how a delta forms</li><li>Label a river map</li></ul>"
    reading = read_document(Document(page))
    assert (len(reading.statements), reading.doubtful) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_saved_page_is_read_in_any_usual_encoding(encoding):
    assert texts(plan_page().decode().encode(encoding)) == [EQUATIONS, WORD_PROBLEMS]


def test_a_case_package_without_levels_takes_the_grade_from_its_tree():
    items = [
        ("g", "Grade/Course", "Grade 6, Adopted 2012", "1"),
        ("i", "Introduction", "Pupils work hard.", "1.a"),
        ("s", "Strand", "Ratios. The student compares amounts. The student is expected to:", "1.b"),
        ("e", "Student Expectation", "compare x < 3 with 10<sup>2</sup>; and", "1.b.A"),
    ]
    package = {
        "CFDocument": {"title": "Mathematics"},
        "CFItems": [
            {"identifier": key, "CFItemType": kind, "fullStatement": text, "humanCodingScheme": code}
            for key, kind, text, code in items
        ],
        "CFAssociations": [
            {
                "associationType": "isChildOf",
                "originNodeURI": {"identifier": child},
                "destinationNodeURI": {"identifier": parent},
            }
            for child, parent in ("ig", "sg", "es")
        ],
    }
    assert [
        (one.code, one.text, one.headings[-1], one.grades) for one in statements(json.dumps(package))
    ] == [("1.b.A", "compare x < 3 with 10²", "Ratios", (6,))]


def test_tex_becomes_plain_text_and_money_stays():
    assert without_tex(r"pay $5 or $10 for $x^2 \times y_1$") == "pay $5 or $10 for x² × y₁"


def test_a_standard_set_is_read_in_the_order_of_its_positions():
    standards = {
        "c": {"description": "Name the planets.", "statementNotation": "S.2", "position": 3, "parentId": "a"},
        "b": {"description": "Model an eclipse.", "statementNotation": "S.1", "position": 2, "parentId": "a"},
        "a": {"description": "Space", "position": 1},
    }
    found = statements(json.dumps({"data": {"educationLevels": ["05"], "standards": standards}}))
    assert [(one.code, one.headings, one.grades) for one in found] == [
        ("S.1", ("Space",), (5,)),
        ("S.2", ("Space",), (5,)),
    ]


def test_a_bncc_file_gives_its_own_text_with_the_catalogue_s_grades():
    (found,) = statements(
        json.dumps({"habilidades": [{"codigo": "EF07MA18", "texto": "Resolver equações."}]})
    )
    assert (found.text, found.grades, found.subjects) == ("Resolver equações.", (7,), ("math",))


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('<html><body><div id="app"></div><script src="app.js"></script></body></html>', "needs_javascript"),
        (
            "<html><h1>News</h1><ul><li><a href='/a'>Read about our new canteen</a></li></ul></html>",
            "no_objectives",
        ),
        ('{"CFItems": [{"identifier"', "damaged"),
        ("[" * 100_000, "damaged"),
        ("<fach><standard>", "damaged"),
        ("PK\x03\x04", "unknown_format"),
    ],
    ids=range(6),
)
def test_a_document_without_objectives_says_why(body, code):
    with pytest.raises(SourceFailure) as caught:
        statements(body)
    assert caught.value.problem.code == code


async def test_reading_that_outlasts_its_limit_is_ended():
    order = Order(
        name="", language="de", method="auto", seconds=0.01, megabytes=1000, sizes=[len(plan_page())]
    )
    with pytest.raises(SourceFailure, match="took more than"):
        await read_apart(plan_page(), order)


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Grade Six", "6"),
        ("1st Grade", "1"),
        ("Grades K-2", "0-2"),
        ("Lower key stage 2 - years 3 and 4", "3-4"),
        ("Doppeljahrgangsstufe 7/8", "7-8"),
        ("7. Klasse", "7"),
        ("6º e 7º anos", "6-7"),
        ("Niveaustufen A bis C", "1-5"),
        ("The Hundred Years War", ""),
        ("The year 1066", ""),
    ],
)
def test_headings_name_grades(heading, expected):
    assert grades.label(grades.of_heading(heading)) == expected
