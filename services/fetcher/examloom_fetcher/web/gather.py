"""Gets a class's documents from an address, which may be that of an index."""

import asyncio
import html
import json
import re
from dataclasses import dataclass
from typing import Any

from yarl import URL

from examloom_contracts.brief import Classroom
from examloom_contracts.fetch import Validators
from examloom_fetcher import registry
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers import grades
from examloom_fetcher.web.client import Download, Downloader
from examloom_fetcher.web.guard import web_address

_MOST_PAGES = 80
_LARGEST_INDEX = 3_000_000
_HOME = re.compile(r"/?(?:(?:de|en|pt|home|start|startseite|index\.\w+)/?)?", re.I)
_SUBJECT_WORDS = {"english": "english|ela|language arts|literacy", "math": "math", "socialstudies": "social"}


@dataclass(frozen=True)
class Gathered:
    bodies: tuple[bytes, ...] = ()
    validators: Validators = Validators()  # noqa: RUF009
    unchanged: bool = False
    for_every_grade: bool = True
    """False where an index was followed for one grade."""


async def gather(downloader: Downloader, url: str, classroom: Classroom, known: Validators) -> Gathered:
    address = web_address(url)
    if terms := registry.terms_forbidding(address.host or ""):
        message = f"{terms} Save the page from your browser and give the file as --source."
        raise SourceFailure("terms", message, url=url, attempts=0)
    download = await downloader.get(url, etag=known.etag, last_modified=known.last_modified)
    if download.unchanged:
        return Gathered(validators=known, unchanged=True)
    if _is_home(URL(download.url)) and not _is_home(address):
        raise SourceFailure(
            "home_page",
            f"{url} redirects to the site's home page, so the site has no such curriculum. Check the "
            "subject, the school type and the grade, or find the page and give it as --source.",
            url=url,
        )
    links = await asyncio.to_thread(_links, download, classroom)
    if not links:
        etag, modified = download.etag or "", download.last_modified or ""
        validators = Validators(etag=etag[:300] or None, last_modified=modified[:100] or None)
        return Gathered((download.body,), validators)
    pages: list[bytes] = []
    for link in links[:_MOST_PAGES]:
        page = await downloader.get(link)
        # The Common Standards Project has two levels of index.
        deeper = await asyncio.to_thread(_json_links, page, classroom)
        pages.append((await downloader.get(deeper[0]) if deeper else page).body)
        if sum(map(len, pages)) > downloader.settings.max_bytes:
            raise SourceFailure("too_large", f"The pages that {url} lists are too large together.", url=url)
    return Gathered(tuple(pages), for_every_grade=False)


def _is_home(url: URL) -> bool:
    return bool(_HOME.fullmatch(url.path)) and not url.query_string


def _links(download: Download, classroom: Classroom) -> list[str]:
    return _json_links(download, classroom) or _section_pages(download, classroom)


def _section_pages(index: Download, classroom: Classroom) -> list[str]:
    """Baden-Württemberg has a page for each section; its address holds the grades, as in `_IK_3-4_04_02`."""
    if len(index.body) > _LARGEST_INDEX or re.search(rb"teilkompetenzText|text-body|^%PDF", index.body):
        return []
    base = URL(index.url)
    links = []
    for target in re.findall(r'href="([^"#]{1,300})', index.body.decode(errors="replace")):
        band = re.search(r"BP20\d\dBW\w*?(?:\.V\d)?_IK_(\d+(?:-\d+)*)", target)
        if band and classroom.grade in grades.of_education_level(band[1]):
            links.append(base.join(URL(html.unescape(target))))
    return [str(link) for link in dict.fromkeys(links) if link.origin() == base.origin()]


def _json_links(index: Download, classroom: Classroom) -> list[str]:
    if len(index.body) > _LARGEST_INDEX or index.body.lstrip()[:1] not in (b"{", b"["):
        return []
    try:
        data = json.loads(index.body)
        path = URL(index.url).path.rstrip("/")
        if path.endswith("/CFDocuments"):
            listed = data["CFDocuments"] if isinstance(data, dict) else data
            chosen = _newest([one for one in listed if _is_for(one, classroom)], index.url)
            target = f"{path.removesuffix('CFDocuments')}CFPackages/{chosen['identifier']}"
        elif path.endswith("/jurisdictions"):
            chosen = _newest([one for one in data["data"] if one["title"] == classroom.region], index.url)
            target = f"{path}/{chosen['id']}"
        elif "/jurisdictions/" in path:
            chosen = _newest(
                [one for one in data["data"]["standardSets"] if _is_for(one, classroom)], index.url
            )
            target = f"{path.partition('/jurisdictions/')[0]}/standard_sets/{chosen['id']}"
        else:
            return []
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return []
    return [str(URL(index.url).with_path(target))]


def _is_for(entry: dict[str, Any], classroom: Classroom) -> bool:
    words = _SUBJECT_WORDS.get(classroom.subject_code, re.escape(classroom.subject_en))
    stated = grades.of_education_level(entry.get("educationLevels") or [])
    named = re.search(rf"\b(?:{words})", f"{entry.get('subject')} {entry.get('title')}", re.I)
    return bool(named) and (not stated or classroom.grade in stated)


def _newest(entries: list[dict[str, Any]], url: str) -> dict[str, Any]:
    """Superseded editions are listed beside those in force."""
    if not entries:
        message = f"{url} lists nothing for this region, subject and grade. Give the document as --source."
        raise SourceFailure("not_listed", message, url=url)

    def merit(entry: dict[str, Any]) -> tuple[bool, str, int]:
        document = entry.get("document") or {}
        status = f"{document.get('publicationStatus')} {entry.get('adoptionStatus')}".lower()
        date = str(document.get("valid") or entry.get("lastChangeDateTime") or "")
        return not re.search("deprecated|retired", status), date, -len(entry.get("educationLevels") or ())

    return max(entries, key=merit)
