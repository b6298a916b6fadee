import io
import shutil

import pypdfium2
import pytest

from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers.grounding import grounded
from examloom_fetcher.readers.reading import Reading, Statement
from examloom_fetcher.readers.strategies import Document, read_document
from tests.support.fetcher import pdf, statements, texts

SCIENCE = [
    (60, 110, "#Year 4", 18),
    (60, 145, "#Sound", 14),
    (60, 170, "Pupils should be taught to:"),
    (60, 192, "•"),
    (78, 192, "explain how a vibrating string makes a sound and how that sound travels to the ear of"),
    (78, 206, "a listener"),
    (60, 228, "•"),
    (78, 228, "compare the pitch of long and short strings"),
    (60, 260, "#Notes and guidance (non-statutory)"),
    (60, 282, "• try this with rubber bands of several widths"),
]
SOUND = [
    "explain how a vibrating string makes a sound and how that sound travels to the ear of a listener",
    "compare the pitch of long and short strings",
]


def refusal(body, name="plan.pdf"):
    with pytest.raises(SourceFailure) as caught:
        statements(body, name)
    return caught.value.problem


def test_bullets_under_a_lead_in_are_objectives_and_guidance_is_not():
    found = statements(pdf(SCIENCE))
    assert [one.text for one in found] == SOUND
    assert {(one.headings, one.grades, one.location) for one in found} == {
        (("Year 4", "Sound"), (4,), "page 1")
    }


@pytest.mark.parametrize("bullet", ["•", "■", " "], ids=["written last", "drawn", "none"])
def test_items_are_told_apart_however_their_bullets_are_printed(bullet):
    lines = [line for line in SCIENCE if line[2] != "•"] + [(60, top, bullet) for top in (192, 228)]
    assert texts(pdf(lines)) == SOUND


def test_a_sentence_runs_over_a_page_past_the_running_heads_and_loses_its_hyphen():
    def page(number, *lines):
        return [(60, 40, "Lehrplan Erdkunde"), *lines, (290, 810, f"Seite {number}")]

    body = pdf(
        page(
            1,
            (60, 640, "#2.1 Klassen 5/6", 14),
            (60, 670, "Die Schülerinnen und Schüler"),
            (
                60,
                692,
                "• beschreiben Küsten- und Gebirgslandschaften und erläutern deren Bedeutung für die Land-",
            ),
        ),
        page(2, (70, 110, "wirtschaft,"), (60, 132, "• vergleichen Stadt-"), (70, 146, "und Landleben.")),
        page(3),
    )
    assert texts(body) == [
        "beschreiben Küsten- und Gebirgslandschaften und erläutern deren Bedeutung für die Landwirtschaft",
        "vergleichen Stadt- und Landleben.",
    ]


def test_a_column_head_gives_the_grades_of_the_bullets_below_it():
    found = statements(
        pdf(
            [
                (60, 110, "#3.2 Zahlen", 14),
                (60, 140, "#am Ende von Schuljahrgang 6"),
                (320, 140, "#am Ende von Schuljahrgang 8"),
                (60, 162, "Die Schülerinnen und Schüler …"),
                (60, 184, "• ordnen Brüche der Größe nach und"),
                (68, 198, "kürzen sie."),
                (60, 220, "• runden Dezimalzahlen."),
                (320, 184, "• rechnen mit negativen Zahlen."),
            ]
        )
    )
    assert [(one.text, one.grades) for one in found] == [
        ("ordnen Brüche der Größe nach und kürzen sie.", (5, 6)),
        ("runden Dezimalzahlen.", (5, 6)),
        ("rechnen mit negativen Zahlen.", (7, 8)),
    ]


def test_a_table_of_levels_gives_each_cell_its_column_and_grades():
    lines = [
        (60, 110, "#Standards der Niveaustufen A bis H", 14),
        (100, 140, "#Längen messen"),
        (320, 140, "#Zeiten berechnen"),
        (200, 165, "Die Schülerinnen und Schüler können"),
        (60, 190, "#B"),
        (100, 190, "Strecken mit dem Lineal"),
        (100, 203, "messen"),
        (320, 190, "volle Stunden ablesen"),
        (60, 240, "#E"),
        (100, 240, "Maßstäbe nutzen"),
    ]
    assert [(one.text, one.headings[-1], one.grades) for one in statements(pdf(lines))] == [
        ("Strecken mit dem Lineal messen", "Längen messen", (1, 2)),
        ("volle Stunden ablesen", "Zeiten berechnen", (1, 2)),
        ("Maßstäbe nutzen", "Längen messen", (7, 8)),
    ]


def test_coded_standards_need_no_lead_in_and_keep_their_lettered_parts():
    found = statements(
        pdf(
            [
                (60, 110, "#Geometry", 14),
                (60, 140, "#5.G.A.1"),
                (130, 140, "Sort triangles by their properties, including"),
                (130, 154, "a) side lengths; and"),
                (130, 168, "b) angle sizes."),
                (60, 190, "#5.G.A.2"),
                (130, 190, "Plot points in the first quadrant."),
            ]
        )
    )
    assert [(one.code, one.text, one.grades) for one in found] == [
        ("5.G.A.1", "Sort triangles by their properties, including: side lengths; angle sizes.", (5,)),
        ("5.G.A.2", "Plot points in the first quadrant.", (5,)),
    ]


def test_numbered_standards_under_a_grade_are_known_by_their_verbs():
    body = pdf(
        [
            (60, 110, "#Grade 3", 18),
            (60, 140, "#Measure lengths and masses."),
            (72, 162, "1. Estimate the mass of everyday objects in grams."),
            (72, 184, "2. Draw a line of a given length."),
        ]
    )
    assert texts(body) == [
        "Estimate the mass of everyday objects in grams.",
        "Draw a line of a given length.",
    ]


def test_a_scottish_code_below_its_statement_gives_the_level():
    found = statements(
        pdf(
            [
                (60, 110, "#Money", 14),
                (60, 140, "I can plan what to buy with a set"),
                (60, 154, "amount of pocket money."),
                (120, 168, "#MNU 2-09a"),
            ]
        )
    )
    assert [(one.code, one.text, one.grades) for one in found] == [
        ("MNU 2-09a", "I can plan what to buy with a set amount of pocket money.", (5, 6, 7))
    ]


def test_exponents_and_stacked_fractions_keep_their_meaning():
    lines = [
        (60, 110, "Pupils should be taught to:"),
        (60, 140, "• find the value of x"),
        (153, 136, "2", 7),
        (60, 170, "• shade"),
        (102, 164, "3", 8),
        (102, 175, "4", 8),
        (111, 170, "of a shape"),
    ]
    assert texts(pdf(lines)) == ["find the value of x²", "shade 3/4 of a shape"]


def test_bad_files_are_refused_with_their_cause():
    whole = pdf(SCIENCE)
    assert refusal(whole[: len(whole) // 2]).code == "damaged"
    assert refusal(b"%PDF-1.7\nrubbish\n%%EOF").code == "damaged"
    assert refusal(pdf(SCIENCE, password="secret")).code == "encrypted"
    assert refusal(b"<html><body><p>Willkommen</p></body></html>").code == "not_a_pdf"
    assert (
        refusal(pdf([(60, 100, "The canteen is closed on Friday because of the sports day.")])).code
        == "no_objectives"
    )
    assert refusal(b" ").code == "empty"


def test_a_statement_that_is_not_in_the_source_is_dropped_with_a_warning():
    reading = Reading(statements=[Statement(text=text) for text in SOUND], method="pdf_parsing")
    kept = grounded(reading, "Pupils com-\npare the pitch of long and\nshort strings.")
    assert [one.text for one in kept.statements] == SOUND[1:]
    assert kept.doubtful
    assert kept.warnings


def scan(body):
    buffer = io.BytesIO()
    pypdfium2.PdfDocument(body)[0].render(scale=3).to_pil().convert("L").save(buffer, "PDF", resolution=216)
    return buffer.getvalue()


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs tesseract")
def test_a_scan_is_read_by_ocr_and_marked_for_review():
    reading = read_document(Document(scan(pdf(SCIENCE))))
    assert [one.text for one in reading.statements] == SOUND
    assert (reading.method, reading.doubtful, reading.statements[0].grades) == ("ocr", True, (4,))


def test_without_tesseract_a_scan_names_the_package(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "tesseract-ocr" in refusal(scan(pdf(SCIENCE))).message
