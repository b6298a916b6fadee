import io
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from examloom_contracts.errors import Refusal
from examloom_renderer.class_set import merge
from examloom_renderer.fonts import Glyphs
from examloom_renderer.inspection import alt_texts
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.page import page_html
from examloom_renderer.layout.pictures import Pictures
from examloom_renderer.orders import PrintOrder
from examloom_renderer.printing import print_sheet
from examloom_renderer.sheet import read_sheet
from tests.support.designed import print_orders
from tests.support.layout import pdf_text
from tests.support.printing import SEED, sample_draft


def printed(markdown, **assets):
    return print_sheet(PrintOrder("test.md", markdown.encode(), assets))


@pytest.fixture(scope="module")
def orders():
    return print_orders(sample_draft("en-US").model_copy(update={"version_label": "B"}))


@pytest.fixture(scope="module")
def sheet(orders):
    return print_sheet(orders[0])


def test_the_pdf_is_tagged_and_has_its_title_language_paper_and_alt_text(sheet):
    reader = PdfReader(io.BytesIO(sheet.pdf))
    assert reader.metadata.title == "Test: Equations"
    assert reader.root_object["/Lang"] == "en-US"
    assert reader.root_object["/MarkInfo"]["/Marked"]
    assert [round(side) for side in reader.pages[0].mediabox[2:]] == [612, 792]
    assert any("number line" in alt.lower() for alt in alt_texts(pypdfium2.PdfDocument(sheet.pdf)))


def test_every_page_has_its_number_and_the_version(sheet):
    for number, text in enumerate(pdf_text(sheet.pdf), 1):
        assert f"Version B · Page {number} of {sheet.pages}" in text


def test_the_key_is_marked_on_every_page_and_its_comments_do_not_print(orders):
    pages = pdf_text(print_sheet(orders[1]).pdf)
    assert all("For the teacher only" in text for text in pages)
    assert not any("statements" in text or "examloom:" in text for text in pages)


@pytest.mark.parametrize(
    ("leak", "place"),
    [
        ("Forgets to double the four", "text"),
        ("![Line 2 drops the factor three.](dot.svg)", "alt text"),
        ("<!-- Keeps the sign when moving a term -->", "Markdown"),
        (f"<!-- {SEED} -->", "Markdown"),
        ("$x = -3$", "Markdown"),
    ],
)
def test_a_pupils_copy_that_holds_part_of_the_key_is_withheld(orders, leak, place):
    expectation = replace(orders[0].expectation, words={})
    dot = b'<svg xmlns="http://www.w3.org/2000/svg" width="5mm" height="5mm"/>'
    with pytest.raises(Refusal, match=f"The {place} of the pupil's copy") as refused:
        print_sheet(PrintOrder("test.md", f"# Test\n\n{leak}".encode(), {"dot.svg": dot}, None, expectation))
    assert refused.value.problem.code == "answer_leak"


def test_a_sheet_that_lacks_a_question_is_withheld(orders):
    shortened = orders[0].markdown.partition(b"## Question 2")[0]
    with pytest.raises(Refusal, match="Question 2 did not print"):
        print_sheet(replace(orders[0], markdown=shortened))


def test_text_prints_as_typed():
    typed = [
        "3. Mai",
        "2*3*4",
        "a_1 and b_2",
        "3 < 4 > 2",
        "$5 and $6",
        "R$ 5",
        "<b>bold</b>",
        "Schüler*innen",
    ]
    (text,) = pdf_text(printed(", ".join(typed) + r", \underline{marked} **and** $\frac{3}{4}$").pdf)
    assert [piece for piece in typed if piece not in text] == []
    assert "marked and" in text
    assert "frac" not in text


def test_emoji_and_missing_glyphs_are_reported():
    result = printed("Count 🍎 for 李 ⭐ Ωж")
    assert "🍎" in result.warnings[0]
    assert "U+674E" in result.warnings[1]
    assert "Count for ▯ ★ Ωж" in pdf_text(result.pdf)[0].replace("\u2126", "Ω")


def test_a_document_loads_no_file_but_its_own_pictures(tmp_path):
    photo = tmp_path / "photo.png"
    Image.new("RGB", (8, 8)).save(photo)
    wrapper = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="9mm" height="9mm">'
        f'<image href="{photo.as_uri()}" width="8" height="8"/></svg>'
    )
    foreign = printed(f'![a]({photo.as_uri()})\n\n![b](own)\n\n<img src="{photo}">', own=wrapper.encode())
    assert not PdfReader(io.BytesIO(foreign.pdf)).pages[0].images
    assert "Only files in the test's own folder" in foreign.warnings[0]
    assert PdfReader(io.BytesIO(printed("![a](own)", own=photo.read_bytes()).pdf)).pages[0].images


def test_a_figure_prints_at_its_true_size():
    ruler = '<svg xmlns="http://www.w3.org/2000/svg" width="170mm" height="9mm" viewBox="0 0 170 9">'
    result = printed("a) Measure.\n\n![a](own)", own=f'{ruler}<rect width="170" height="9"/></svg>'.encode())
    picture = pypdfium2.PdfDocument(result.pdf)[0].render(scale=72**-1 * 25.4 * 4).to_pil().convert("L")
    longest = max(picture.crop((0, y, picture.width, y + 1)).tobytes().count(0) for y in range(200))
    assert longest / 4 == pytest.approx(170, abs=0.6)


@pytest.mark.parametrize(
    ("markdown", "code"),
    [("---\ntitle: x\n---\n", "empty_document"), ("_____\n" * 5000, "document_too_long")],
    ids=["empty", "endless"],
)
def test_what_cannot_be_printed_is_refused(markdown, code):
    with pytest.raises(Refusal) as refused:
        printed(markdown)
    assert refused.value.problem.code == code


def test_each_version_of_a_class_set_starts_on_a_new_sheet_and_keeps_its_tags():
    dot = (
        b'<svg xmlns="http://www.w3.org/2000/svg" width="5mm" height="5mm"><rect width="3" height="3"/></svg>'
    )
    versions = ["One\n\n![first](dot)", "Two\n\n\\newpage\n\nMore", "Three\n\n![third](dot)"]
    merged = merge([printed(markdown, dot=dot).pdf for markdown in versions])
    starts = [
        next((w for w in ("One", "Two", "More", "Three") if w in text), "") for text in pdf_text(merged.pdf)
    ]
    assert starts == ["One", "", "Two", "More", "Three", ""]
    assert list(alt_texts(pypdfium2.PdfDocument(merged.pdf))) == ["first", "third"]


PIECES = [
    "\n",
    "\n\n",
    " ",
    "# ",
    "## Aufgabe 1 [2 Punkte]",
    "a) ",
    "- [ ] ",
    "1. ",
    "| a | b |",
    "|---|---|",
    "**",
]
PIECES += [
    "*",
    "_",
    "_____",
    "$",
    r"\frac{1}",
    "<",
    ">",
    "&",
    "&#0;",
    "[",
    "](",
    ")",
    "![",
    "<!--",
    "-->",
    "`",
    "x",
]
PIECES += [
    "**Antwort:** ",
    "**Bewertung:**",
    "| Rechnung |\n|---|\n",
    "| Aufgabe | 1 |\n|-|-|\n",
    "\uffff",
    '"',
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["false", "true"]))
def test_any_markdown_becomes_well_formed_html_that_links_to_nothing(pieces, is_key):
    markdown = f"---\nformat_version: 1\nlanguage: de\nis_answer_key: {is_key}\n---\n# T\n{''.join(pieces)}"
    html = Glyphs().printable(page_html(Frame(read_sheet(markdown.encode(), "t.md"), Pictures({}))))
    for element in ElementTree.fromstring(html.replace("&nbsp;", " ")).iter():
        assert not {"href", "src"} & element.attrib.keys()
