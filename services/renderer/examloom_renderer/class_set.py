"""All versions in one PDF, each starting on a sheet of its own when printed on both sides."""

import io
from collections.abc import Sequence

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject

from examloom_contracts.errors import Refusal
from examloom_renderer.orders import Printed

_TAGS = "/StructTreeRoot"


def merge(pdfs: Sequence[bytes]) -> Printed:
    try:
        readers = [PdfReader(io.BytesIO(pdf)) for pdf in pdfs]
        writer = PdfWriter(clone_from=readers[0])
    except (PyPdfError, IndexError) as error:
        raise Refusal("pdf_unreadable", "A class set needs readable PDFs. Make the test again.") from error
    _pad(writer)
    for reader in readers[1:]:
        _append(writer, reader)
        _pad(writer)
    preferences = writer.viewer_preferences or writer.create_viewer_preferences()
    preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipLongEdge")
    # Some figures are printed at true size, to be measured.
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    merged = io.BytesIO()
    writer.write(merged)
    return Printed(merged.getvalue(), len(writer.pages))


def _pad(writer: PdfWriter) -> None:
    if len(writer.pages) % 2:
        writer.add_blank_page()


def _append(writer: PdfWriter, reader: PdfReader) -> None:
    """With its tags, which pypdf leaves behind."""
    pages = [writer.add_page(page) for page in reader.pages]
    if _TAGS not in reader.root_object or _TAGS not in writer.root_object:
        return
    tags, added = _dictionary(writer.root_object, _TAGS), _dictionary(reader.root_object, _TAGS).clone(writer)
    for document in _array(added, "/K"):
        document.get_object()[NameObject("/P")] = tags.indirect_reference
        _array(tags, "/K").append(document)
    owners, added_owners = (_array(_dictionary(root, "/ParentTree"), "/Nums") for root in (tags, added))
    for page, elements in zip(pages, added_owners[1::2], strict=False):
        page[NameObject("/StructParents")] = NumberObject(len(owners) // 2)
        owners += [NumberObject(len(owners) // 2), elements]


def _dictionary(parent: DictionaryObject, name: str) -> DictionaryObject:
    found = parent[name]
    assert isinstance(found, DictionaryObject)
    return found


def _array(parent: DictionaryObject, name: str) -> ArrayObject:
    found = parent[name]
    assert isinstance(found, ArrayObject)
    return found
