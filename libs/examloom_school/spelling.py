"""Comparing names the way people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_WORD = re.compile(r"[^\W_]+")
_TYPED_UMLAUT = re.compile(r"(?<=[aou])e")


def fold(text: str) -> str:
    """Lower case, no accents, single spaces: "Equações do 1º Grau" becomes "equacoes do 1o grau"."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(text.casefold().split())


def words(text: str) -> list[str]:
    """The folded words and numbers of a text, without punctuation."""
    return _WORD.findall(fold(text))


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """Equal for the spellings of one name: "Baden-Württemberg" and "baden wuerttemberg"."""
    return _TYPED_UMLAUT.sub("", "".join(words(text)))


def by_spelling(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """From the key of each name and alias to the name. The first to claim a spelling keeps it."""
    index = {name_key(name): name for name in names}
    for name, aliases in names.items():
        for alias in aliases:
            index.setdefault(name_key(alias), name)
    return index


def nearest(text: str, index: Mapping[str, str], limit: int = 3) -> list[str]:
    """The names of a `by_spelling` index that the text may have meant, the likeliest first."""
    key = name_key(text)
    begun = [spelling for spelling in index if len(key) > 2 and spelling.startswith(key)]
    close = difflib.get_close_matches(key, list(index), n=4 * limit, cutoff=0.65)
    return list(dict.fromkeys(index[spelling] for spelling in begun + close))[:limit]
