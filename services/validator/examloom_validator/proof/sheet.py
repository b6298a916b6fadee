"""What the pupil sees of one part, which is what a check's references point to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from examloom_contracts.base import Locale
from examloom_contracts.checks import Cases, Check, Verdict
from examloom_contracts.items import Step
from examloom_notation.parsing import parse
from examloom_notation.text import spans
from examloom_notation.tree import Gap, Name, Node, Ref, rebuild, walk
from examloom_validator.proof.algebra.limits import Undecided, spend
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.reading import formula


@dataclass(frozen=True)
class Sheet:
    text: str
    """The stem, then the prompt."""
    locale: Locale
    facts: Mapping[str, Node] = field(default_factory=dict)
    """Of the figures, and `entry` and `answer` while those are judged."""
    working: tuple[Step, ...] = ()

    @cached_property
    def spans(self) -> list[str]:
        return spans(self.text)

    @cached_property
    def formulas(self) -> list[Node]:
        """The spans that can be read."""
        found = []
        for span in self.spans:
            try:
                found.append(formula(span, self.locale))
            except Undecided:
                continue
        return found

    @cached_property
    def _nothing_given(self) -> Scope:
        return Scope()

    def knowing(self, **facts: Node) -> "Sheet":
        return replace(self, facts={**self.facts, **facts})

    def resolve(self, written: str) -> Node:
        """A check's formula, with what it refers to in place of each reference."""

        def resolved(node: Node) -> Node:
            if not isinstance(node, Ref):
                return rebuild(node, resolved)
            if node.name.isdigit() and 1 <= int(node.name[:9]) <= len(self.spans):
                spend(len(span := self.spans[int(node.name) - 1]) // 4)
                return formula(span, self.locale)
            if node.name not in self.facts:
                raise Undecided(f"@{node.name} is not printed")
            return self.facts[node.name]

        return resolved(parse(written))

    def scope(self, given: tuple[str, ...]) -> Scope:
        scope = self._nothing_given
        for definition in given:
            scope = scope.given(self.resolve(definition))
        return scope


def formulas_of(check: Check) -> Iterator[str]:
    if isinstance(check, Verdict):
        yield from formulas_of(check.of)
    if isinstance(check, Cases):
        yield from (case.when for case in check.cases)
    fields = vars(check)
    yield from (fields[name] for name in ("expression", "statement", "by", "reaction") if name in fields)
    yield from (text for name in ("statements", "given", "report") for text in fields.get(name, ()))


def with_numbered_gaps(nodes: list[Node]) -> tuple[list[Node], list[str]]:
    """Several boxes are several unknowns, in reading order."""
    if sum(isinstance(part, Gap) for node in nodes for part in walk(node)) < 2:
        return nodes, ["?"]
    letters: list[str] = []

    def numbered(node: Node) -> Node:
        if not isinstance(node, Gap):
            return rebuild(node, numbered)
        letters.append(f"?{len(letters) + 1}")
        return Name(letters[-1])

    return [numbered(node) for node in nodes], letters
