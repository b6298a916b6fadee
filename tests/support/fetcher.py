"""Small made-up curriculum documents, and a site on loopback that serves them."""

import io
from collections import Counter
from contextlib import asynccontextmanager

import pypdf
from aiohttp import web
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from examloom_contracts.request import ClassFields
from examloom_fetcher.readers.strategies import Document, read_document
from examloom_school.resolve import resolve_classroom

HESSEN = {
    "country": "Germany",
    "region": "Hessen",
    "school_type": "Gymnasium",
    "subject": "Mathematik",
    "grade": 7,
}
EQUATIONS = "lösen lineare Gleichungen durch Äquivalenzumformungen"
WORD_PROBLEMS = "stellen zu Sachaufgaben lineare Gleichungen auf"
PERCENT = "berechnen Prozentwert, Grundwert und Prozentsatz"


def classroom(**fields):
    return resolve_classroom(ClassFields(**HESSEN | fields))


def plan_page(*objectives, grade=7):
    items = "".join(f"<li>{text}</li>" for text in objectives or (EQUATIONS, WORD_PROBLEMS))
    return (
        f"<html><body><h1>Lehrplan Mathematik</h1><h2>Jahrgangsstufe {grade}</h2><h3>{grade}.1 "
        "Gleichungen</h3>"
        f"<p>Die Schülerinnen und Schüler …</p><ul>{items}</ul></body></html>"
    ).encode()


def statements(body, name="document"):
    return read_document(Document(body.encode() if isinstance(body, str) else body, name)).statements


def texts(body):
    return [statement.text for statement in statements(body)]


def _names(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{key}"): NameObject(one) if isinstance(one, str) else one
            for key, one in entries.items()
        }
    )


def pdf(*pages, password=None):
    """Each page is a list of (left, top, text) or (left, top, text, size); a leading # sets it in bold.

    The text ■ is drawn as a shape.
    """
    writer = pypdf.PdfWriter()
    faces = {"R": "/Helvetica", "B": "/Helvetica-Bold"}
    fonts = {
        key: _names(Type="/Font", Subtype="/Type1", BaseFont=face, Encoding="/WinAnsiEncoding")
        for key, face in faces.items()
    }
    for lines in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = _names(Font=_names(**fonts))
        content = DecodedStreamObject()
        content.set_data(b"\n".join(_shown(*line) for line in lines))
        page.replace_contents(content)
    if password:
        writer.encrypt(password)
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()


def _shown(left, top, text, size=11):
    if text == "■":
        return f"{left} {843 - top} 4 4 re f".encode()
    face, letters = "B" if text.startswith("#") else "R", text.removeprefix("#").encode("cp1252").hex()
    return f"BT /{face} {size} Tf {left} {842 - top} Td <{letters}> Tj ET".encode()


class Site:
    """`pages` maps a path to a body, a response, a handler, or a list of these to give in turn."""

    def __init__(self, pages):
        self.pages, self.hits, self.requests, self.url = pages, Counter(), [], ""

    async def answer(self, request):
        self.hits[request.path] += 1
        self.requests.append(request)
        page = self.pages.get(request.path, 404)
        if isinstance(page, list):
            page = page.pop(0) if len(page) > 1 else page[0]
        if callable(page):
            return await page(request)
        if isinstance(page, int):
            return web.Response(status=page)
        tag = f'"{hash(page)}"'
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304)
        return web.Response(body=page, headers={"ETag": tag})


def answering(status, **headers):
    async def handler(request):
        return web.Response(
            status=status, headers={key.replace("_", "-"): one for key, one in headers.items()}
        )

    return handler


@asynccontextmanager
async def serving(pages):
    site, app = Site(pages), web.Application()
    app.router.add_get("/{path:.*}", site.answer)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    site.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield site
    finally:
        await runner.cleanup()
