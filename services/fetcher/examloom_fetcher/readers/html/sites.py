"""Sites whose markup says which text is an objective. Each is known by that markup, not by its address."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from examloom_fetcher.readers import cues, grades
from examloom_fetcher.readers.html.page import drop, first_text, select, text_of
from examloom_fetcher.readers.reading import Reading, Statement
from examloom_fetcher.readers.wording import finished, with_details

_HOURS = re.compile(r"\(?ca\.\s*(\d+)\s*Std\.?\)?")
_BAVARIAN_HEAD = re.compile(r"(\S*\d\S* )?(?:Lernbereich )?(\d+(?:\.\d+)*):? (.+)")


def read_known_site(root: HtmlElement) -> Reading | None:
    title = first_text(root, "//h1") or first_text(root, "//title")
    stated = grades.of_heading(title) or grades.of_heading(first_text(root, "//title"))
    for name, reader in (("LehrplanPLUS", _lehrplanplus), ("Bildungsplan", _bildungsplan), ("Hwb", _hwb)):
        if statements := tuple(reader(root, stated)):
            short = first_text(root, "//h1/small[2]") or title
            return Reading(statements=statements, method="web_scraping", title=f"{name}: {short}"[:150])
    return None


def _with_sublists(item: HtmlElement) -> str:
    details = [_with_sublists(child) for child in select(item, "./ul/li|./ol/li|./*/ul/li")]
    return finished(with_details(text_of(item, lists=False), details))


def _lehrplanplus(root: HtmlElement, stated: grades.Grades) -> Iterator[Statement]:
    if not select(root, "//div[.thema_absch]"):
        return
    drop(root, "//li[.plus_servicematerialien]|//li[.plus_ueberg_ziele]")
    heads = "//div[.header][h2 or h3 or h4]|//div[.headline_lvl1]|//div[.headline_lvl2]|//div[.headline_lvl3]"
    sections: list[tuple[HtmlElement, list[HtmlElement]]] = []
    for element in select(root, f"{heads}|//div[.thema_absch]"):
        if "thema_absch" not in element.classes:
            sections.append((element, []))
        elif sections:
            sections[-1][1].append(element)
    names: dict[int, str] = {}
    for head, parts in sections:
        number = first_text(head, ".//*[.head-absatz-num]")
        line = f"{number} {first_text(head, './/*[.head-absatz-title-short]|./h2|./h3|./h4')}".strip()
        hours = _HOURS.search(f"{line} {first_text(head, './div[.time]')}")
        line = _HOURS.sub("", line).strip()
        found = _BAVARIAN_HEAD.fullmatch(line)
        section, name = (f"{found[1] or ''}{found[2]}", found[3]) if found else ("", line)
        depth = section.count(".")
        names = {level: above for level, above in names.items() if level < depth} | {depth: name}
        objectives: list[HtmlElement] = []
        content: list[HtmlElement] = []
        for part in parts:
            is_content = cues.names_content(first_text(part, "./*[.plain]|./h3|./h4|./h5"))
            (content if is_content else objectives).extend(
                select(part, ".//li[not(ancestor::li[ancestor::div[.thema_absch]])]")
            )
        for item in objectives:
            if text := _with_sublists(item):
                yield Statement(
                    text=text,
                    section=section,
                    headings=tuple(names.values()),
                    grades=stated,
                    location=section or name,
                    hours=int(hours[1]) if hours else None,
                    content=tuple(map(_with_sublists, content)),
                )


def _bildungsplan(root: HtmlElement, stated: grades.Grades) -> Iterator[Statement]:
    cells = "//table[.tktable]//td[@data-bpid]|//tr[contains(@id, '(')]"
    if not select(root, cells):
        return
    drop(root, "//*[.bplink-cont]|//*[.references_boxes]|//*[.references_icons]")
    section = name = ""
    for element in select(root, f"//h2|//h3|//h4|//h5|{cells}"):
        if element.tag not in ("td", "tr"):
            heading = text_of(element)
            stated = grades.of_heading(heading) or stated
            if found := re.fullmatch(r"(\d+(?:\.\d+)+)\.?\s*(.+)", heading):
                section, name = found[1], found[2]
            elif element.tag == "h2":
                section, name = "", heading
            continue
        number = "".join(re.findall(r"\d+", first_text(element, ".//*[.teilkompetenzNumber]"))[:1])
        level = re.search(r"_([GME])$", element.get("data-bpid", ""))
        number += f".{level[1]}" if level and number else ""
        band = re.search(r"_IK_(\d+(?:-\d+)*)", element.get("data-bpid", ""))
        for body in select(element, ".//*[.teilkompetenzText]|.//*[.text-body]"):
            text = re.sub(r"^\(\d+\) ", "", _with_sublists(body))
            if text and not text.startswith("["):
                code = f"{section}({number})" if number else element.get("id", "")
                yield Statement(
                    text=text,
                    code=code,
                    section=section,
                    headings=(name,) if name else (),
                    grades=grades.of_education_level(band[1]) if band else stated,
                    location=code,
                )


def _hwb(root: HtmlElement, stated: grades.Grades) -> Iterator[Statement]:
    for row in select(root, "//*[.progression-steps__element]"):
        name = first_text(row, "preceding::*[self::h2 or self::h3][not(contains(., 'rogression step'))][1]")
        for step, cell in enumerate(select(row, ".//*[.progression-steps__cell]"), 1):
            for text in map(text_of, select(cell, ".//p|.//li") or [cell]):
                if len(text.split()) > 3:
                    where = f"Progression step {step}"
                    within = grades.of_heading(where) or stated
                    yield Statement(text=text, headings=(name,), grades=within, location=where)
