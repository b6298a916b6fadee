import io
import re
import shutil
import subprocess

import docx
import pytest
from lxml import etree
from PIL import Image
from pypdf import PdfReader

from examloom_contracts.items import Step
from examloom_document.figures import alt_text, svg
from examloom_formatter.exports.raster import raster_of, rasterised
from tests.support.exports import export, unzipped, word_text
from tests.support.figures import GALLERY
from tests.support.printing import SEED, sample_draft


def opened(data):
    return docx.Document(io.BytesIO(data))


@pytest.mark.parametrize(("locale", "width"), [("de-DE", 210), ("en-US", 216), ("pt-BR", 210)])
def test_paper_and_language_are_the_schools(locale, width):
    document = opened(export(sample_draft(locale), "docx")[0]["docx"])
    assert round(document.sections[0].page_width.mm) == width
    assert document.styles.element.xpath("w:docDefaults//w:lang/@w:val") == [locale]


def test_equations_are_editable_and_figures_have_their_size_and_alt_text():
    draft = sample_draft()
    document = opened(export(draft, "docx")[0]["docx"])
    assert all(document.element.xpath(f"//m:oMath//m:{tag}") for tag in ("f", "rad", "sSup"))
    figure = draft.questions[6].parts[1].figure
    (shape,) = document.inline_shapes
    assert shape.width.mm == pytest.approx(rasterised(figure, "de-DE").width, abs=0.01)
    assert document.element.xpath("//wp:docPr/@descr") == [alt_text(figure, "de-DE")]


def test_only_the_key_holds_the_answers():
    files, _ = export(sample_draft(), "docx")
    for secret in ("6 tickets", "Isolates the term", "drops the factor", str(SEED)):
        assert secret in word_text(files["docx_key"])
        assert not any(secret.encode() in data for data in unzipped(files["docx"]).values())


def test_the_keys_working_is_lines_in_which_a_lead_in_comes_first():
    draft = sample_draft("en-US")
    question = draft.questions[0]
    steps = (Step(text="Check:", math="2 + 3"), Step(math="= 5"), Step(math="7", text="as before"))
    worked = question.model_copy(update={"parts": (question.parts[0].model_copy(update={"steps": steps}),)})
    key = opened(export(draft.model_copy(update={"questions": (worked,)}), "docx")[0]["docx_key"])
    lines = [
        "".join(one._p.xpath(".//*[local-name()='t']/text()"))
        for one in key.paragraphs
        if one.style.name == "Worked Step"
    ]
    assert [re.sub(r"\s|\u200b", "", line) for line in lines] == ["Check:2+3=5", "7asbefore"]


def test_a_logo_is_embedded_or_reported():
    logo = io.BytesIO()
    Image.new("RGB", (90, 30), "red").save(logo, "WEBP")
    files, warnings = export(sample_draft(), "docx", logo=logo.getvalue())
    assert (len(opened(files["docx"]).inline_shapes), warnings) == (2, [])
    assert "SVG logo" in export(sample_draft(), "docx", logo=b"<svg/>")[1][0]


def test_a_drawing_is_rasterised_to_scale():
    picture = raster_of(
        b'<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm" viewBox="-50 0 200 100">'
        b'<path d="M0 20L100 20L100 80L0 80Z" fill="#000"/></svg>'
    )
    ink = Image.open(io.BytesIO(picture.png)).convert("L").point(lambda grey: 255 * (grey < 100))
    assert ink.getbbox() == (50, 20, 150, 80)


def test_the_rasteriser_knows_everything_that_figures_are_drawn_with():
    known = {"svg", "title", "path", "text"}
    for figure in GALLERY.values():
        drawing = etree.fromstring(svg(figure, "de-DE"))
        assert {etree.QName(element).localname for element in drawing.iter()} <= known
        assert set(re.findall("[A-Za-z]", "".join(drawing.xpath("//@d")))) <= set("MLCZ")
        assert not drawing.xpath("//@transform | //@opacity")


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_opens_the_test_and_numbers_its_pages(tmp_path):
    (tmp_path / "test.docx").write_bytes(export(sample_draft(), "docx")[0]["docx"])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", "--headless", profile, "--convert-to", "pdf", "test.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "test.pdf").pages]
    assert all(f"Seite {number} von {len(pages)}" in page for number, page in enumerate(pages, 1))
    assert all(f"Aufgabe {number}" in " ".join(pages) for number in range(1, 10))
    # This is how it marks an equation that it cannot read.
    assert "¿" not in "".join(pages)
