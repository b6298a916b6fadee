"""A model's answer as a question. Its points, the order of its options and its labels are ours."""

from random import Random
from zlib import crc32

from examloom_contracts.bank import Bank
from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_designer.assembly.points import scaled
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.authoring.values import Say
from examloom_designer.authoring.voice import Voice
from examloom_designer.authoring.wording import shared_wording
from examloom_designer.banks.own import own_skill
from examloom_designer.model_written.blueprint import Slot
from examloom_designer.model_written.guide import guide
from examloom_designer.model_written.shapes import Item, Quoting, Written
from examloom_school.excerpts import excerpt_with
from examloom_school.spelling import words

SKILL = "model"
_INSTRUCTIONS = {"true_false": "true_or_false", "multiple_choice": "tick_one", "multiple_select": "tick_all"}


def posed(written: Written, slot: Slot, title: str, brief: Brief, seed: str) -> Question:
    """Raises a ValueError that the model can act on."""
    kind, item, pupils = slot.kind, written.item(), Pupils.of(brief.classroom, brief.locale, brief.calculator)
    quote = written.quote if isinstance(written, Quoting) else ""
    if slot.excerpt and not excerpt_with(quote, [slot.excerpt]):
        raise ValueError("the quote must be a sentence of the material, word for word")
    if parts := item.get("parts"):
        Random(f"{seed}/{parts}").shuffle(parts)
    if quote:
        _cite((parts or [item])[-1], guide().source[brief.language].format(quote=quote))
    if instruction := _INSTRUCTIONS.get(kind.type):
        voice = Voice(pupils.locale, (shared_wording(),), pupils.currency, pupils.cross)
        item["stem"] = voice.text(Say(instruction, parts=len(parts or [item])))
    item |= {"type": kind.type, "bloom": kind.bloom} | ({"lines": kind.lines} if kind.lines else {})
    header = {"id": SKILL, "title": title[:120], "subject": SKILL, "languages": brief.language, "grades": 0}
    try:
        skill = own_skill(Bank.model_validate(header | {"items": [item]}))
        question = skill.question(skill.forms[0], kind.level, pupils, f"{seed}/{item}")
    except Refusal:
        raise ValueError("a field is empty") from None
    if question.parts[0].response == "gap" and kind.type != "fill_blank":
        raise ValueError("this type of question has no gap")
    labels = {
        "origin": "model",
        "form": f"{kind.type}.{crc32(gist(question).encode()):08x}",
        "objectives": (slot.objective,),
        "quote": quote,
    }
    return scaled([question.model_copy(update=labels)], kind.points)[0]


def _cite(part: Item, source: str) -> None:
    """In a step that is already there, as each further step makes a question count as harder."""
    *steps, last = part.get("steps") or [""]
    part["steps"] = [*steps, last, source] if last.endswith("$") else [*steps, f"{last} {source}".strip()]


def asked_in(question: Question) -> str:
    """What it asks, without the instruction and the options."""
    texts = (text for part in question.parts for text in (part.prompt, *sorted(e.text for e in part.entries)))
    return " / ".join(filter(None, texts)) or question.stem


def gist(question: Question) -> str:
    """Equal for questions that ask the same in the same words."""
    return " ".join(sorted(words(asked_in(question))))
