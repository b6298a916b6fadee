"""CPU time to prove a question, over one of each form of every skill: `python benchmarks/proof_speed.py`."""

import statistics
import time

from examloom_contracts.base import Locale
from examloom_contracts.items import Question
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.catalog import all_skills
from examloom_designer.samples import sample_brief
from examloom_notation.parsing import parse
from examloom_validator.proof import prove


def questions(seed: str) -> list[tuple[Question, Locale]]:
    drawn = []
    for skill in all_skills():
        if brief := sample_brief(skill, "de-DE", skill.grades[1]):
            pupils = Pupils.of(brief.classroom, brief.locale)
            forms = [form for form in skill.forms if form.suits(pupils)]
            drawn += [(skill.question(form, form.levels[-1], pupils, seed), brief.locale) for form in forms]
    return drawn


def milliseconds(seed: str) -> list[float]:
    drawn, times = questions(seed), []
    # The validator runs in another process than the designer, and finds nothing parsed.
    parse.cache_clear()
    for question, locale in drawn:
        began = time.process_time()
        prove(question, locale)
        times.append((time.process_time() - began) * 1000)
    return times


if __name__ == "__main__":
    milliseconds("warm-up")
    measured = milliseconds("first") + milliseconds("second")
    print(
        f"{len(measured)} questions: mean {statistics.mean(measured):.1f} ms, "
        f"median {statistics.median(measured):.1f} ms, slowest {max(measured):.1f} ms"
    )
