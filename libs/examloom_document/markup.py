"""Between the text of an item and Markdown, such that every character prints as it was typed."""

import re

from examloom_notation.text import split

MATHS = re.compile(
    r"\$`(?P<quoted>[^`\n]+)`\$"
    r"|\$\$(?P<display>[^$]{1,4000})\$\$"
    r"|\\\((?P<bracketed>(?:[^\\\n]|\\[^()\n]){1,1000})\\\)"
    # Prices are not mathematics: `$5 and $6`, `R$5`, `5$`.
    r"|(?<![\\\d])(?<!\bR)(?<!\bUS)\$(?P<inline>(?![\s$])(?:\\.|[^$\\\n]){1,2000})(?<!\s)\$(?!\d)"
    r"(?!(?:(?<=\bR\$)|(?<=\bUS\$)) \d)"
    r"|(?<![\\\w])\$ (?P<padded>(?=[^$\n]{0,200}[\\^])(?:\\.|[^$\\\n]){1,2000}) \$(?! ?\d)"
)
GAP = re.compile(r"(?:\\?_){3,}")
ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_SPECIAL = re.compile(r"[\\`*_$~]|<(?=[A-Za-z/!?])|&(?=#?\w+;)|(?<=\])\(")
_BLOCK_START = re.compile(r"^(\d{1,9}(?=[.)](?:\s|$))|[A-Za-z](?=\)\s)|(?=[#>|]|[-+=](?:\s|$|[-=])))", re.M)


def latex_of(maths: re.Match[str]) -> str:
    return next(group for name, group in maths.groupdict().items() if group and name in MATHS.groupindex)


def literal(text: str) -> str:
    """Text without marks of its own, such as a title or the name of a school."""
    return _escaped(" ".join(text.split()))


def maths(latex: str, quoted: bool = False) -> str:
    latex = " ".join(latex.split())
    # Between bare dollar signs GitHub would read `\,`, `\\` and `*` as Markdown.
    quoted = quoted or bool(re.search(r"\\[^A-Za-z ]|\\$|\*|_.*_|<[A-Za-z/!]|\b(?:R|US)$", latex))
    return f"$`{latex}`$" if quoted else f"${latex}$"


def paragraphs(text: str, gap: int = 10) -> str:
    """Item text as Markdown paragraphs, with gaps of that many underscores."""
    blocks = re.split(r"\n\s*\n", _converted(text, gap).strip())
    lines = ("  \n".join(line.strip() for line in block.split("\n")) for block in blocks)
    return _BLOCK_START.sub(r"\1\\", "\n\n".join(lines))


def line(text: str, gap: int = 10) -> str:
    """Item text for a heading, a list or a table."""
    return "<br>".join(piece.strip() for piece in _converted(text, gap).strip().split("\n"))


def item_text(markdown: str) -> str:
    """The reverse of `paragraphs` and `line`."""
    pieces, position = [], 0
    for found in MATHS.finditer(markdown):
        pieces += [_unescaped(markdown[position : found.start()]), f"${latex_of(found).strip()}$"]
        position = found.end()
    return "".join([*pieces, _unescaped(markdown[position:])]).strip()


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda special: "&#40;" if special[0] == "(" else "\\" + special[0], text)


def _unescaped(text: str) -> str:
    text = re.sub(r" *\n|(?<!\\)<br ?/?>", "\n", GAP.sub("___", text)).replace("&#40;", "(")
    return re.sub(r"\\([!-/:-@\[-`{-~])|\$", lambda m: "\\$" if m[0][-1] == "$" else m[1], text)


def _converted(text: str, gap: int) -> str:
    segments = split(text)
    pieces, emphasised = [], False
    for at, segment in enumerate(segments):
        if segment.emphasised != emphasised:
            pieces.append("**")
            emphasised = segment.emphasised
        if segment.kind == "gap":
            pieces.append("_" * gap)
        elif segment.kind != "math":
            pieces.append(_escaped(segment.text))
        elif segment.text.strip():
            before = pieces[-1][-1:] if pieces else ""
            after = segments[at + 1].text[:1] if at + 1 < len(segments) else ""
            # GitHub opens a formula at a bare dollar sign only after a space or a bracket.
            crowded = before.strip() not in ("", "(", "*") or after.isalnum() or after == "$"
            pieces.append(maths(segment.text, quoted=crowded))
    return "".join(pieces) + "**" * emphasised
