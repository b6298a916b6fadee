"""The texts that go to a model, and those that come back."""

import io

import docx
import pytest
from pydantic import ValidationError
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from examloom.request_fields import read_request_file
from examloom_contracts.errors import Refusal
from examloom_contracts.request import TestRequest
from examloom_curricula import builtin
from examloom_designer.model_written.shapes import Gap
from examloom_document import markup
from examloom_document.plain_text import plain_text
from examloom_researcher.research import research
from examloom_school.excerpts import LONGEST, excerpt_with, excerpts
from examloom_school.resolve import resolve_request
from tests.support.designer import USA

LINE = "Der König floh am 20. Juni 1791 aus Paris."


def word():
    document, file = docx.Document(), io.BytesIO()
    document.add_table(1, 1).cell(0, 0).text = LINE
    document.save(file)
    return file.getvalue()


def pdf():
    content = DecodedStreamObject()
    content.set_data(f"BT /F1 12 Tf 50 700 Td ({LINE}) Tj ET".encode("cp1252"))
    font = {
        "/Type": "/Font",
        "/Subtype": "/Type1",
        "/BaseFont": "/Helvetica",
        "/Encoding": "/WinAnsiEncoding",
    }
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    writer, file = PdfWriter(), io.BytesIO()
    page = writer.add_blank_page(595, 842)
    page["/Resources"][NameObject("/Font")] = DictionaryObject({NameObject("/F1"): font})
    page.replace_contents(content)
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "body",
    [
        lambda: f"\ufeff{LINE}\r\n".encode(),
        lambda: LINE.encode("cp1252"),
        lambda: f"<!doctype html><script>x()</script><p>{LINE}".encode(),
        word,
        pdf,
    ],
)
async def test_material_is_read_by_its_content(body):
    assert await plain_text("a.txt", body(), 1000) == LINE


@pytest.mark.parametrize(
    "body", [b"", b"%PDF-1.7 cut off", b"PK\x03\x04 cut off", b"\x89PNG\r\n\x1a\n\x00\x00"]
)
async def test_a_file_without_readable_text_is_refused_by_name(body):
    with pytest.raises(Refusal, match=r"^notes\.pdf "):
        await plain_text("notes.pdf", body, 1000)


def test_a_request_file_names_material_beside_itself(tmp_path):
    (tmp_path / "request.yaml").write_text("material: story.md\ninstructions: Ask about the ending")
    assert read_request_file(tmp_path / "request.yaml")["material"] == [tmp_path / "story.md"]


def test_a_long_text_is_cut_without_loss_and_a_quote_must_be_exact():
    text = "Es geschah nichts. " * 900 + LINE
    pieces = excerpts([text])
    assert max(map(len, pieces)) <= LONGEST
    assert " ".join(pieces) == text
    assert excerpt_with("„der König floh am 20. Juni\n1791“", pieces) == pieces[-1]
    assert excerpt_with("Der König floh am 21. Juni 1791", pieces) is None
    assert excerpt_with("Paris", pieces) is None


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("It cost $5 and then $6.", r"It cost \$5 and then \$6."),
        (r"Find \(x^2\).", "Find $x^2$."),
        ("Find $\frac{1}{2} \times 4$.", r"Find $\frac{1}{2} \times 4$."),
        ("<img src=x> ![a](b)", r"\<img src=x> ![a]&#40;b)"),
        ("# Heading", r"\# Heading"),
    ],
)
def test_what_a_model_writes_stays_text(written, printed):
    gap = Gap(sentence_with_gap=written, answer="a", explanation="b")
    assert markup.paragraphs(gap.sentence_with_gap) == printed


def test_a_text_that_the_schema_cut_short_is_not_printed_as_it_is():
    cut = ("It began in 1775. " * 20)[:300]
    assert Gap(sentence_with_gap="It began ___", answer="a", explanation=cut).explanation.endswith("1775.")
    with pytest.raises(ValidationError, match="too long"):
        Gap(sentence_with_gap="It began ___", answer=cut[:160], explanation="b")


def test_markup_cannot_hide_in_a_formula():
    with pytest.raises(ValidationError):
        Gap(sentence_with_gap="Find $x`<b>y</b>$ now", answer="a", explanation="b")


def test_only_the_topic_that_the_curriculum_lacks_is_unconfirmed_and_another_grades_is_still_refused():
    def researched(*topics):
        brief = resolve_request(TestRequest(**USA | {"topic": topics}))
        return research(brief, builtin.best(brief.classroom), "session", any_topic=True)

    found = researched("Linear equations", "The life of Ada Lovelace")
    assert [topic.confirmed for topic in found.topics] == [True, False]
    assert [bool(each.curriculum_ref) for each in found.objectives()][-2:] == [True, False]
    with pytest.raises(Refusal, match="is taught in"):
        researched("Quadratic equations")
