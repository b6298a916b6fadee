"""What the reviewing model said of the questions that a model wrote."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from examloom_contracts.brief import Gate
from examloom_contracts.findings import Finding

REVIEWED: tuple[Gate, ...] = (
    "factual_accuracy",
    "clarity",
    "age_appropriateness",
    "bias_check",
    "curriculum_alignment",
)


@dataclass(frozen=True)
class Opinion:
    findings: Sequence[tuple[Gate, Finding]]
    agreed: bool = False
    """A blind solution was made, and did not differ from the key."""
    reviewed: bool = False


@dataclass(frozen=True)
class Opinions:
    by_question: Mapping[str, Opinion] = field(default_factory=dict)

    def findings(self, gate: Gate) -> list[Finding]:
        return [found for each in self.by_question.values() for at, found in each.findings if at == gate]

    @property
    def cross_checked(self) -> set[str]:
        return {name for name, each in self.by_question.items() if each.agreed and not each.findings}

    def unreviewed(self, gate: Gate) -> list[str]:
        return [name for name, each in self.by_question.items() if not each.reviewed and gate in REVIEWED]
