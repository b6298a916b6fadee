"""The text of a standard, without the markup that the files wrap it in."""

import re

from examloom_fetcher.readers.html.page import without_markup

# A raised digit after punctuation or a whole word points to a footnote that the files don't hold.
# After a number, a letter, a bracket, sin or cos it is an exponent.
_FOOTNOTE = re.compile(r"""(?:(?<=[.,;:"”])|(?<=[a-z]{4})|(?<=[."”]</i>))<sup>\d</sup>""")
_FRACTION = re.compile(r"<sup>((?:(?!</sup>).){1,60})</sup>/<sub>((?:(?!</sub>).){1,60})</sub>")
_LINK = re.compile(r" ?\[link [^\]>]{0,80}[\]>]here\[/link\]")
_OWN_NUMBER = re.compile(r"^\d{1,2}\. (?=[A-Z])")
_ESCAPED_BREAK = re.compile(r"&lt;br ?/?&gt;")


def plain(statement: str) -> str:
    # The last mathematical practice runs on into the next chapter of the document.
    text = statement.partition("<h2")[0]
    text = _LINK.sub("", _FOOTNOTE.sub("", _ESCAPED_BREAK.sub(" ", text)))
    text = _FRACTION.sub(lambda parts: "/".join(map(_bracketed, parts.groups())), text)
    text = text.replace("<sup>o</sup>", "°").replace("<sup>*</sup>", " ★")
    return _OWN_NUMBER.sub("", without_markup(text))


def _bracketed(part: str) -> str:
    return f"({part})" if "/" in without_markup(part) else part
