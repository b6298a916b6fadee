import asyncio
import io

from PIL import Image
from pypdf import PdfReader

from examloom_contracts.agents import Agent
from tests.support.hosting import running
from tests.support.layout import pdf_text
from tests.support.processes import examloom


async def test_an_edited_test_is_printed_again_and_no_other_pdf_is_replaced(settings, tmp_path):
    test, pdf = tmp_path / "Brüche 7b.md", tmp_path / "Brüche 7b.pdf"
    Image.new("RGB", (8, 8)).save(tmp_path / "dot.png")

    async def render(text, *words):
        test.write_bytes(text.replace("\n", "\r\n").encode("cp1252"))
        words = ("render", test, "--json", "--workspace", settings.workspace, *words)
        return await asyncio.to_thread(examloom, *words, env={"EXAMLOOM_NATS_URL": settings.nats_url})

    async with running(settings, Agent.GATEWAY, Agent.RENDERER):
        first = await render("# Brüche\n\n## Aufgabe 1\n\nKürze.\n\n![Punkt](dot.png)")
        assert first.json == {"pdf": str(pdf), "pages": 1, "warnings": []}
        assert PdfReader(io.BytesIO(pdf.read_bytes())).pages[0].images

        await render("# Brüche\n\n## Aufgabe 1\n\nErweitere.", "--theme", "Accessible")
        assert "Erweitere." in pdf_text(pdf.read_bytes())[0]

        pdf.write_bytes(b"a scan of the marked papers")
        beside = await render("# Brüche")
        assert pdf.read_bytes() == b"a scan of the marked papers"
        assert beside.json["pdf"].endswith("Brüche 7b_print2.pdf")
        assert "--force" in beside.stderr

        refused = await render("# Brüche", "--output", pdf)
        assert (refused.returncode, refused.json["error"]["code"]) == (2, "file_exists")
