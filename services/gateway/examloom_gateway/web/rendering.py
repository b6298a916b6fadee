"""Filling a page's template. Everything is escaped unless it is made here."""

from base64 import b64encode
from functools import cache
from typing import Any

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from yarl import URL

from examloom_contracts.base import Locale
from examloom_contracts.figures import Figure
from examloom_document.figures import alt_text, svg
from examloom_document.wording.notices import warnings_in
from examloom_gateway.http.access import ANYONE
from examloom_gateway.http.desk import DESK
from examloom_gateway.web import wording
from examloom_notation.text import split
from examloom_notation.typeset.html import html


def formula(latex: str) -> Markup:
    return Markup(html(latex))


def item_text(text: str) -> Markup:
    pieces = []
    for segment in split(text):
        if segment.kind == "math":
            piece = formula(segment.text)
        elif segment.kind == "gap":
            piece = Markup('<span class="blank-line"></span>')
        else:
            piece = Markup("<br>").join(filter(None, segment.text.split("\n"))) or escape(segment.text)
        pieces.append(Markup("<b>{}</b>").format(piece) if segment.emphasised else piece)
    return Markup().join(pieces)


def picture(figure: Figure, locale: Locale) -> Markup:
    source = b64encode(svg(figure, locale).encode()).decode()
    return Markup('<img src="data:image/svg+xml;base64,{}" alt="{}">').format(
        source, alt_text(figure, locale)
    )


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"formula": formula, "item_text": item_text, "picture": picture}
    environment.globals["warnings_in"] = warnings_in
    return environment


def link(request: web.Request, path: str, **query: object) -> str:
    """An operator who is looking at another owner's pages stays with that owner."""
    values = {"owner": request.query.get("owner")} | query
    return str(
        URL(path).with_query({key: str(value) for key, value in values.items() if value not in (None, "")})
    )


def page(request: web.Request, template: str, /, status: int = 200, **values: Any) -> web.Response:
    language, desk = wording.language_of(request), request.get(DESK)
    here = request.rel_url if request.method == "GET" else URL("/")
    text = (
        _templates()
        .get_template(f"{template}.html")
        .render(
            t=wording.Wording(language),
            language=language,
            languages={
                code: (name, str(here.update_query(lang=code))) for code, name in wording.LANGUAGES.items()
            },
            path=request.path,
            link=lambda path, **query: link(request, path, **query),
            number=lambda value: f"{float(value):g}".replace(".", "." if language == "en" else ","),
            holder=desk.holder if desk else None,
            signed_in=bool(desk and desk.holder.id != ANYONE),
            **{"problem": None} | values,
        )
    )
    response = web.Response(text=text, status=status, content_type="text/html")
    if request.query.get("lang") == language:
        remember(response, wording.COOKIE, language)
    return response


def remember(response: web.StreamResponse, name: str, value: str, *, secure: bool = False) -> None:
    response.set_cookie(name, value, max_age=365 * 86_400, httponly=True, samesite="Lax", secure=secure)


def redirect(request: web.Request, path: str, **query: object) -> web.Response:
    return web.Response(status=303, headers={"Location": link(request, path, **query)})
