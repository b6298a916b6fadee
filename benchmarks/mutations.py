"""Plants faults in every skill's questions, and counts those that the validator lets through.

`python -m benchmarks.mutations [SKILL_OR_FOLDER ...] --seeds 4`; the exit status is 1 if it catches less than
99.5 % or rejects a clean draft.
"""

import argparse
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_designer.samples import as_text
from examloom_designer.skill import Skill
from examloom_validator.review.report import review
from tests.support.checking import sample_drafts, skills_named
from tests.support.mutations import KINDS, is_checked, planted

TARGET = 0.995


@dataclass
class Tally:
    clean: int = 0
    harmless: int = 0
    unchecked_parts: int = 0
    rejected: list[str] = field(default_factory=list)
    planted: Counter[str] = field(default_factory=Counter)
    survivors: dict[str, list[tuple[str, str]]] = field(default_factory=lambda: defaultdict(list))
    """By kind: the skill and form, and an account."""

    @property
    def caught(self) -> float:
        return 1 - sum(map(len, self.survivors.values())) / max(1, self.planted.total())


def _errors(draft: Draft) -> list[Finding]:
    return [finding for finding in review(draft).findings if finding.is_error]


def mutate(skill: Skill, seeds: int, tally: Tally, first: int = 0) -> None:
    for turn, draft in enumerate(sample_drafts(skill, seeds, first), 1000 * first):
        question, locale = draft.questions[0], draft.brief.locale
        place = f"{skill.id} {question.form}"
        tally.clean += 1
        tally.unchecked_parts += sum(not is_checked(part) for part in question.parts)
        if errors := _errors(draft):
            tally.rejected.append(
                f"{place}: {errors[0].code}: {errors[0].issue}\n{as_text(question, locale)}"
            )
            continue
        for kind, mutant, how, harmless in planted(question, locale, f"{skill.id}/{turn}"):
            tally.harmless += harmless
            tally.planted[kind] += not harmless
            if not harmless and not _errors(draft.model_copy(update={"questions": (mutant,)})):
                tally.survivors[kind].append((place, f"{how}\n{as_text(mutant, locale)}"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs="*", help="ids or folders; by default all")
    parser.add_argument("--seeds", type=int, default=4, help="questions for each form and level")
    parser.add_argument("--first-seed", type=int, default=0, help="for other questions and other faults")
    parser.add_argument("--show", action="store_true", help="print a survivor of each form in full")
    options, tally = parser.parse_args(), Tally()
    if not (skills := skills_named(options.skills)):
        parser.error("no skill or folder has that name")
    for skill in skills:
        mutate(skill, options.seeds, tally, options.first_seed)
    for account in tally.rejected[:10]:
        print(f"REJECTED {account[:1200]}\n")
    for kind in (kind.__name__ for kind in KINDS):
        survivors = tally.survivors[kind]
        print(f"{kind:20} {tally.planted[kind]:6} planted {len(survivors):4} survived")
        for place, count in Counter(place for place, _ in survivors).most_common():
            account = min((text for where, text in survivors if where == place), key=len)
            print(f"    {place} x{count}: {account[:900] if options.show else account.splitlines()[0][:110]}")
    print(
        f"{len(skills)} skills: caught {100 * tally.caught:.2f} % of {tally.planted.total()} faults; "
        f"rejected {len(tally.rejected)} of {tally.clean} clean drafts. Left out: {tally.harmless} changes "
        f"that leave the answer right, and the content of {tally.unchecked_parts} parts that have no check."
    )
    return int(tally.caught < TARGET or bool(tally.rejected))


if __name__ == "__main__":
    sys.exit(main())
