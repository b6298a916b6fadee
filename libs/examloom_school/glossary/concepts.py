"""The tree of concepts. `data/README.md` describes its files."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path

from examloom_contracts.base import Language, Locale

DATA = Path(__file__).parent / "data"
LANGUAGES: tuple[Language, ...] = ("de", "en", "pt")

_SCIENCES = ("physics", "chemistry", "biology", "earth")
FIELDS = ("math", *_SCIENCES, "english", "german", "literacy", "history", "geography")
_FIELDS_OF_SUBJECT = {
    "math": ("math",),
    "science": _SCIENCES,
    "physics": ("physics", "earth"),
    "chemistry": ("chemistry",),
    "biology": ("biology",),
    "sachunterricht": (*_SCIENCES, "geography"),
    "english": ("english", "literacy"),
    "german": ("german", "literacy"),
    "portuguese": ("literacy",),
    "history": ("history",),
    "civics": ("history",),
    "socialstudies": ("history", "geography"),
    "geography": ("geography", "earth"),
}


@dataclass(frozen=True)
class Concept:
    id: str
    parents: tuple[str, ...]
    """The first is its place in the tree; it also counts as a part of the others."""
    category: str
    """One word for the test id."""
    subject: str
    """The file that holds it: one of `FIELDS`."""
    columns: tuple[str, ...]

    @property
    def parent(self) -> str | None:
        return self.parents[0] if self.parents else None

    def name(self, language: Language | Locale) -> str:
        """As a title."""
        entries = self._entries(language[:2])
        british = [entry for entry in entries if entry.startswith("uk:")] if language == "en-GB" else []
        return (british or entries)[0].removeprefix("uk:").removeprefix("~")

    @cached_property
    def terms(self) -> dict[Language, tuple[str, ...]]:
        return {language: tuple(term for term, _ in self.phrases(language)) for language in LANGUAGES}

    def written_terms(self, language: Language) -> list[str]:
        """The terms that are written out in full, and so can be printed."""
        entries = (entry for entry in self._entries(language) if "/" not in entry)
        return [entry.removeprefix("uk:").removeprefix("~") for entry in entries]

    def phrases(self, language: Language) -> list[tuple[str, bool]]:
        """Each term, and whether it is too everyday a word to mean the concept in running text."""
        return [
            (term, entry.startswith("~"))
            for entry in self._entries(language)
            for term in _spelled_out(entry.removeprefix("uk:").removeprefix("~"))
        ]

    def _entries(self, language: str) -> list[str]:
        return self.columns[LANGUAGES.index(language)].split("; ")


def _spelled_out(entry: str) -> list[str]:
    if "/" not in entry:
        return [entry]
    return [" ".join(choice) for choice in product(*(word.split("/") for word in entry.split()))]


def _read(field: str) -> list[Concept]:
    concepts: list[Concept] = []
    path: list[Concept] = []
    for line in (DATA / f"{field}.txt").read_text("utf-8").splitlines():
        head, *columns = line.split(" | ")
        del path[len(head) - len(head.lstrip()) :]
        label, *others = head.strip().split(" +")
        concept_id, _, category = label.partition(":")
        parents = (path[-1].id, *others) if path else ()
        path.append(Concept(concept_id, parents, category or path[-1].category, field, tuple(columns)))
        concepts.append(path[-1])
    return concepts


@cache
def _by_id() -> dict[str, Concept]:
    return {concept.id: concept for field in FIELDS for concept in _read(field)}


@cache
def _children() -> dict[str, list[str]]:
    children: dict[str, list[str]] = {concept_id: [] for concept_id in _by_id()}
    for concept in _by_id().values():
        for parent in concept.parents:
            children[parent].append(concept.id)
    return children


def get(concept_id: str) -> Concept:
    return _by_id()[concept_id]


def exists(concept_id: str) -> bool:
    return concept_id in _by_id()


def fields_of(subject: str | None) -> tuple[str, ...]:
    """The parts of the glossary that serve a subject code; all of them for None."""
    return FIELDS if subject is None else _FIELDS_OF_SUBJECT.get(subject, ())


def all_concepts(subject: str | None = None) -> tuple[Concept, ...]:
    """In the order of the tree."""
    fields = fields_of(subject)
    return tuple(concept for concept in _by_id().values() if concept.subject in fields)


@cache
def descendants(concept_id: str) -> tuple[str, ...]:
    """The concept itself and everything that is a part of it."""
    below = (each for child in _children()[concept_id] for each in descendants(child))
    return tuple(dict.fromkeys((concept_id, *below)))


@cache
def ancestors(concept_id: str) -> tuple[str, ...]:
    """Everything that the concept is a part of, its own branch first and the nearest first."""
    above = (each for parent in get(concept_id).parents for each in (parent, *ancestors(parent)))
    return tuple(dict.fromkeys(above))


def root(concept_id: str) -> str:
    """The top of the concept's own branch."""
    parent = get(concept_id).parent
    return root(parent) if parent else concept_id
