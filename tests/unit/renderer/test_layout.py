import pytest

from examloom_contracts.items import Part, Question
from examloom_renderer.engine import lay_out
from examloom_renderer.orders import PrintOrder
from examloom_renderer.printing import typeset
from examloom_renderer.themes import themes
from tests.support.designed import designed, print_orders
from tests.support.figures import GALLERY
from tests.support.layout import layout_faults, overflows, pdf_text, split_questions, stranded_heading
from tests.support.printing import CLASSES, sample_draft


def pages_of(markdown):
    faults, pdf = layout_faults(PrintOrder("test.md", markdown.encode()))
    assert faults == []
    return pdf_text(pdf)


def question(number, lines):
    return (
        f"## Aufgabe {number} [2 Punkte]\n\nBeginn {number}\n\n" + "______\n" * lines + f"\nEnde {number}\n\n"
    )


@pytest.mark.parametrize(("locale", "theme"), list(zip(CLASSES, themes(), strict=True)))
def test_every_kind_of_question_is_set_without_a_fault(locale, theme):
    draft = sample_draft(locale, theme=theme, school_name="A school with a rather long name " * 3)
    assert [layout_faults(order)[0] for order in print_orders(draft)] == [[], []]


def test_every_kind_of_figure_is_set_without_a_fault():
    part = Part(prompt="Describe it.", points=1, response="short")
    figures = dict(GALLERY).values()
    questions = [Question(number=n, type="figure", figure=f, parts=(part,)) for n, f in enumerate(figures, 1)]
    sheet, _ = print_orders(sample_draft().model_copy(update={"questions": tuple(questions)}))
    assert layout_faults(sheet)[0] == []


@pytest.mark.parametrize(
    ("locale", "topic"), [("de-DE", "Lineare Gleichungen"), ("en-US", "Linear equations")]
)
def test_a_designed_test_of_half_an_hour_is_set_without_a_fault_or_waste(locale, topic):
    orders = print_orders(designed(subject="Math", topic=topic, duration=30, **CLASSES[locale]))
    (sheet_faults, sheet), (key_faults, key) = map(layout_faults, orders)
    assert sheet_faults + key_faults == []
    assert len(pdf_text(sheet)) <= 3
    assert len(pdf_text(key)) <= 4


def test_a_question_moves_to_the_next_page_as_a_whole():
    first, second = pages_of(question(1, 20) + question(2, 20))
    assert "Aufgabe 2" not in first
    assert "Aufgabe 2" in second


def test_a_question_longer_than_a_page_starts_where_there_is_room():
    pages = pages_of(question(1, 2) + question(2, 45))
    assert len(pages) == 2
    assert "Beginn 2" in pages[0]


def test_answer_space_closes_up_rather_than_spill_onto_another_page():
    assert len(pages_of(question(1, 10) + question(2, 10) + question(3, 7))) == 1


def test_short_drills_stand_side_by_side():
    drills = "".join(
        f"{label}) $x + 1 = 2$\n\n<!-- squares -->\n" + "______\n" * 10 + "\n" for label in "abcdef"
    )
    assert len(pages_of(f"## Aufgabe 1\n\n{drills}")) == 1


def test_long_words_and_wide_tables_stay_within_the_margins():
    row = "| Donaudampfschiff " + "| 1000 " * 16 + "|\n"
    assert len(pages_of(f"# {'W' * 90}\n\n{'w' * 300}\n\n{row}|---|---|\n{row}\n```\n{'x ' * 200}\n```")) == 1


def test_an_empty_cell_under_a_short_header_is_wide_enough_to_write_in():
    markdown = b"# T\n\n| x | 1 | 2 |\n|---|---|---|\n| y | 3 | |\n| z | | 4 |\n| w | 5 | 6 |\n"
    [page] = typeset(PrintOrder("t.md", markdown))[1].pages
    cells = [box for box in page._page_box.descendants() if type(box).__name__ == "TableCellBox"]
    widths = [cell.border_width() * 25.4 / 96 for cell in cells if "open" in cell.element.get("class")]
    assert len(widths) == 2
    assert min(widths) > 10


def test_the_layout_check_finds_each_fault():
    html = (
        '<html lang="en"><body><p style="white-space:nowrap">' + "wide " * 40 + "</p>"
        '<h2 style="break-after:page">Alone</h2>'
        '<section data-section="1"><p style="break-after:page">a</p><p>b</p></section></body></html>'
    )
    document = lay_out(html, themes()["default"], "@page{size:A4;margin:20mm}")
    first = document.pages[0]._page_box
    assert "wide" in next(overflows(first))
    assert list(stranded_heading(first)) == ["stranded heading: Alone"]
    assert len(list(split_questions(document))) == 1
    assert "missing glyph" in layout_faults(PrintOrder("test.md", "李".encode()))[0][0]


@pytest.mark.parametrize(
    "name", ["deutsch6_satzglieder_v1", "englisch6_tenses_v1_key", "werte_normen6_freundschaft_v1"]
)
def test_other_authors_tests_print_without_a_fault(shared, name):
    text = " ".join(pages_of((shared / "samples" / "tests" / f"{name}.md").read_text(encoding="utf-8")))
    assert "Seite 1 von" in text
    assert not any(raw in text for raw in ("\\", "**", "|--"))


def test_statements_about_small_figures_stand_side_by_side():
    request = {"country": "USA", "subject": "Math", "grade": 1, "topic": "Halves and quarters"}
    sheet, _ = print_orders(designed(**request, types="true_false", questions=2, duration=10))
    faults, pdf = layout_faults(sheet)
    assert (faults, len(pdf_text(pdf))) == ([], 1)


def test_a_unit_with_a_slash_is_never_broken():
    lines = "\n\n".join(f"{'i' * length} {'word ' * 17}9 km/h" for length in range(1, 40))
    assert " ".join(pages_of(lines)).count("km/h") == 39


@pytest.mark.parametrize("tail", [" ", " <i>x</i>"])
def test_a_line_that_is_too_long_by_its_last_space_does_not_break_after_its_first_word(tail):
    lines = "".join(
        f'<p style="width:{half / 2}px">The fixed point lies on both{tail}</p>' for half in range(350, 380)
    )
    pages = lay_out(f"<html><body>{lines}</body></html>", themes()["default"], "").pages
    paragraphs = [box for page in pages for box in page._page_box.children[0].children[0].children]
    first_lines = {box.children[0].children[0].text.strip() for box in paragraphs}
    assert first_lines == {"The fixed point lies on both", "The fixed point lies on"}
