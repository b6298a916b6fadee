"""The phrases by which curricula announce objectives, subject matter and mere guidance."""

import re

from examloom_contracts.base import Language

_PUPILS = (
    r"(?:(?:die )?(?:schüler(?:innen|\*innen|:innen)?(?: und schüler(?:innen)?)?|lernenden|kinder|sus)"
    r"|(?:the |all |each )?(?:students?|pupils?|learners?|children)|(?:os? |as? )?(?:alunos?|estudantes?))"
)
_ALONE = re.compile(rf"{_PUPILS}(?: (?:können|kennen|sollen|verfügen über|will|can|should))?[ .…:]*", re.I)
_ENDING = re.compile(
    rf"(?:\b{_PUPILS}\b[^.]{{0,140}}?\b(?:"
    r"(?:taught|able|expected|learn|know how)(?: how)? (?:to|about)|be taught|(?:will|can"
    r"|should|shall)(?= ?[:…])"
    r"|demonstrate understanding can|be taught [^.]{1,90}(?=:)|können|in der lage|sollen"
    r"|capaz(?:es)? de|devem?"
    r")|\bI can)[ .…:,]*$",
    re.I,
)
_OPENING = re.compile(
    rf"{_PUPILS} (?:will|can|should|shall|is expected|are expected|[a-zäöüß]+n)\b|I can\b", re.I
)
_OUTCOME = re.compile(
    rf"{_PUPILS} (?:(?:will|should) be (?:able|taught) to|(?:is|are) expected to|can|können)\b|I can\b", re.I
)
_OBJECTIVES = re.compile(
    r"(?:\w+ )?(?:kompetenzerwartungen|lernziele|teilkompetenzen|learning (?:objectives"
    r"|outcomes|goals|targets)"
    r"|performance expectations|statutory requirements|habilidades"
    r"|objetivos de aprendizagem)(?: und inhalte)?:?"
    r"|kompetenzen:?|objectives:?",
    re.I,
)
_CONTENT = re.compile(
    r"(?:inhaltliche schwerpunkte?|inhalte zu den kompetenzen|(?:verbindliche )?inhalte"
    r"|objetos de conhecimento):?",
    re.I,
)
_GUIDANCE = re.compile(
    r".*\b(?:non-statutory|nicht verbindlich|leistungsbewertung|leistungsfeststellung|abiturprüfung)\b.*"
    r"|(?:notes and guidance|guidance|examples?|aims|goals|purpose of study|introduction|preface|foreword"
    r"|(?:table of )?contents|glossary|references|acknowledge?ments|clarifications?|safety|teaching notes"
    r"|general requirements|related content|(?:didaktische )?hinweise?|beispiele?"
    r"|denkanstöße|anregungen|vorwort"
    r"|vorbemerkung(?:en)?|einleitung|inhalt(?:sverzeichnis)?|impressum|glossar|operatoren|anhang|verweise"
    r"|exemplos?|introdução|sumário)[.:]?|implementation of .*|(?:aufgaben und ziele"
    r"|ziele des|leitgedanken) .*",
    re.I,
)
_ASPECT = re.compile(
    r"\w+kompetenz(?:en)?|reproduzieren|zusammenhänge herstellen|verallgemeinern und reflektieren"
    r"|strategien und methoden",
    re.I,
)
_BIG_IDEAS = re.compile(r"statements? of what matters|big ideas|enduring understandings|kernaussagen", re.I)
_FUNCTION_WORDS: dict[Language, frozenset[str]] = {
    "de": frozenset({"und", "der", "die", "von", "mit", "zu", "den", "sie", "für", "auf", "ein", "eine"}),
    "en": frozenset({"the", "and", "of", "to", "with", "for", "that", "is", "are", "using", "including"}),
    "pt": frozenset({"de", "e", "da", "em", "para", "com", "que", "os", "uma", "dos", "por", "na"}),
}


def is_lead_in(text: str) -> bool:
    """ "Pupils should be taught to:", "Die Schülerinnen und Schüler …": a list of objectives follows."""
    whole_sentence = text.endswith(".") and not text.endswith("..")
    return not whole_sentence and bool(_ALONE.fullmatch(text) or _ENDING.search(text[-260:]))


def before_lead_in(text: str) -> str:
    """The name in "Number and operations. The student applies … The student is expected to:"."""
    return re.split(r"(?<=[a-z)])\. ", text, maxsplit=1)[0].rstrip(".:")


def speaks_of_pupils(text: str) -> bool:
    return bool(_OPENING.match(text))


def states_an_outcome(text: str) -> bool:
    """Stricter than `speaks_of_pupils`, as any news item says that "pupils will" do something."""
    return len(text) < 600 and len(text.split()) > 6 and bool(_OUTCOME.match(text))


def names_objectives(text: str) -> bool:
    return bool(_OBJECTIVES.fullmatch(text))


def names_content(text: str) -> bool:
    return bool(_CONTENT.fullmatch(text))


def names_guidance(text: str) -> bool:
    return len(text) < 160 and bool(_GUIDANCE.fullmatch(text))


def names_aspect(text: str) -> bool:
    """A kind of competence, by which the objectives within a topic are sorted."""
    return bool(_ASPECT.fullmatch(text))


def names_course(text: str) -> bool:
    return bool(re.search(r"(?:grund|leistungs|basis)(?:kurs|fach)|niveau|\b(?:course|tier)\b", text, re.I))


def names_big_ideas(text: str) -> bool:
    return bool(_BIG_IDEAS.search(text))


def language_of(text: str) -> Language | None:
    words = text[:200_000].lower().split()
    counts = {name: sum(word in known for word in words) for name, known in _FUNCTION_WORDS.items()}
    best = max(counts, key=lambda name: counts[name])
    return best if counts[best] else None
