"""The text of a file that someone hands in. It is read in a child process, with limits on time and memory."""

import asyncio
import contextlib
import io
import json
import re
import sys
import unicodedata

from examloom_contracts.errors import Refusal

_SECONDS = 60
_MEGABYTES = 1500
_UNSEEN = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f\u00ad\u200b\ufeff\ufffe\ud800-\udfff]")
_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|main|div)\b", re.I)
_BLOCKS = ("p", "div", "li", "tr", "td", "br", "h1", "h2", "h3", "h4", "h5", "h6")


async def plain_text(name: str, body: bytes, most: int) -> str:
    """Of plain text, Markdown, HTML, PDF or Word, told apart by content. It stops one letter past `most`."""
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, str(most)),
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.DEVNULL,
    )
    output = b""
    try:
        with contextlib.suppress(TimeoutError):
            output, _ = await asyncio.wait_for(child.communicate(body), _SECONDS)
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        message = f"{name} is damaged, locked, or not text, Markdown, HTML, PDF or Word (.docx)."
        raise Refusal("unreadable_file", f"{message} Save it again as one of these.")
    if not output.strip():
        raise Refusal("no_text", f"{name} holds no text. If it is a scan, run text recognition on it first.")
    return output.decode()


def _text_of(body: bytes, most: int) -> str:
    if b"%PDF-" in body[:1024]:
        return _pdf(body, most)
    if body.startswith(b"PK\x03\x04"):
        return _word(body)
    try:
        text = body.decode(json.detect_encoding(body))
    except UnicodeDecodeError:
        text = body.decode("cp1252")
    if "\x00" in text or text.startswith("{\\rtf"):
        raise ValueError("not text")
    return _html(text) if _HTML.match(text) else text


def _pdf(body: bytes, most: int) -> str:
    import pypdfium2

    text = ""
    for page in pypdfium2.PdfDocument(body):
        text += f"{page.get_textpage().get_text_range()}\n\n"
        if len(text) > 2 * most:
            break
    return text


def _word(body: bytes) -> str:
    import docx
    from docx.oxml.ns import qn

    paragraphs = docx.Document(io.BytesIO(body)).element.body.iter(qn("w:p"))
    return "\n\n".join(paragraph.text for paragraph in paragraphs)


def _html(text: str) -> str:
    import lxml.html

    root = lxml.html.document_fromstring(text.encode(), lxml.html.HTMLParser(encoding="utf-8"))
    for element in list(root.iter("script", "style", "head", "nav")):
        element.drop_tree()
    for element in root.iter(*_BLOCKS):
        element.tail = f"\n{element.tail or ''}"
    return str(root.text_content())


def _serve(most: int) -> None:
    import resource

    limits = {resource.RLIMIT_AS: _MEGABYTES << 20, resource.RLIMIT_CPU: _SECONDS, resource.RLIMIT_CORE: 0}
    for kind, limit in limits.items():
        with contextlib.suppress(ValueError, OSError):  # macOS has no limit on address space.
            resource.setrlimit(kind, (limit, limit))
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", _text_of(sys.stdin.buffer.read(), most)))
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    sys.stdout.buffer.write(re.sub(r"\n{3,}", "\n\n", lines).strip()[: most + 1].encode())


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
