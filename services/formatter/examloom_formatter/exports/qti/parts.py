"""One part as a QTI interaction, with the rules that score it and choose its feedback."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from html import escape

from examloom_formatter.exports.boxes import SIGNS, Box, figures, share
from examloom_formatter.exports.tasks import Task
from examloom_formatter.exports.xhtml import Writer, filled

_BOX_WIDTH = 12
"""The same for all, so that none tells the length of its answer."""


def value(kind: str, text: str) -> str:
    return f'<baseValue baseType="{kind}">{escape(text)}</baseValue>'


def _variable(name: str) -> str:
    return f'<variable identifier="{name}"/>'


def _is_correct(name: str) -> str:
    return f'<match>{_variable(name)}<correct identifier="{name}"/></match>'


def _award(amount: str) -> str:
    return f'<setOutcomeValue identifier="SCORE"><sum>{_variable("SCORE")}{amount}</sum></setOutcomeValue>'


def _points(points: Decimal | Fraction) -> str:
    return _award(value("float", figures(points, 12)))


@dataclass
class Item:
    """The pieces of an assessmentItem, which its parts add to."""

    writer: Writer
    declarations: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    feedback: list[str] = field(default_factory=list)

    def add(self, task: Task) -> str:
        """Returns the part's share of the item's body."""
        prompt, points = self.writer.prompt(task), task.part.points
        match task.kind:
            case "boxes":
                return filled(prompt, [self._box(box, share(points, len(task.boxes))) for box in task.boxes])
            case "choice" | "select":
                return prompt + self._choice(task)
            case "match":
                return prompt + self._match(task)
            case "order":
                return prompt + self._order(task)
        rubric = f'<rubricBlock view="scorer">{self.writer.solution(task.part)}</rubricBlock>'
        if task.kind == "drawn":
            return f'{prompt}<uploadInteraction responseIdentifier="{self._declare("file")}"/>{rubric}'
        attributes = f'responseIdentifier="{self._declare("string")}" expectedLines="{task.part.lines or 5}"'
        return f"{prompt}<extendedTextInteraction {attributes}/>{rubric}"

    def show(self, html: str) -> str:
        """Returns the rule that shows this feedback."""
        name = f"FEEDBACK_{len(self.feedback) + 1}"
        self.feedback.append(
            f'<modalFeedback outcomeIdentifier="FEEDBACK" identifier="{name}" showHide="show">'
            f"{html}</modalFeedback>"
        )
        shown = f"<multiple>{_variable('FEEDBACK')}{value('identifier', name)}</multiple>"
        return f'<setOutcomeValue identifier="FEEDBACK">{shown}</setOutcomeValue>'

    def _declare(
        self, kind: str, key: Sequence[str] = (), cardinality: str = "single", mapping: str = ""
    ) -> str:
        name = f"RESPONSE_{len(self.declarations) + 1}" if self.declarations else "RESPONSE"
        values = "".join(f"<value>{escape(text)}</value>" for text in key)
        self.declarations.append(
            f'<responseDeclaration identifier="{name}" cardinality="{cardinality}" baseType="{kind}">'
            f"{values and f'<correctResponse>{values}</correctResponse>'}{mapping}</responseDeclaration>"
        )
        return name

    def _rule(self, condition: str, then: str, otherwise: str = "") -> None:
        self.rules.append(
            f"<responseCondition><responseIf>{condition}{then}</responseIf>"
            f"{otherwise and f'<responseElse>{otherwise}</responseElse>'}</responseCondition>"
        )

    def _box(self, box: Box, points: Fraction) -> str:
        if box.is_sign:
            return self._sign(box, points)
        # Players differ on `1,5` and `2,160` as floats, so such answers are compared as they are spelled.
        has_comma = any("," in text for accepted in box.accepted for text in accepted.spellings)
        is_grouped = box.value is not None and box.spellings[-1] not in (f"{box.value:f}", figures(box.value))
        as_float = box.is_numerical and bool(box.tolerance or not (has_comma or is_grouped))
        key = figures(box.value) if as_float and box.value is not None else box.spellings[0]
        name = self._declare("float" if as_float else "string", [key])

        def typed(answer: Box) -> str:
            if as_float and answer.value is not None:
                # Binary floats would put a result at the very edge of the tolerance outside it.
                margin = figures(box.tolerance * Decimal("1.000001"))
                mode = f'"absolute" tolerance="{margin} {margin}"' if box.tolerance else '"exact"'
                operands = _variable(name) + value("float", figures(answer.value))
                return f"<equal toleranceMode={mode}>{operands}</equal>"
            return "".join(
                f'<stringMatch caseSensitive="false">{_variable(name)}{value("string", text)}</stringMatch>'
                for text in answer.spellings
            )

        self._rule(f"<or>{''.join(map(typed, box.accepted))}</or>", _points(points))
        for wrong, why in box.mistakes:
            self._rule(f"<or>{typed(wrong)}</or>", self.show(self.writer.paragraphs(why)))
        return f'<textEntryInteraction responseIdentifier="{name}" expectedLength="{_BOX_WIDTH}"/>'

    def _sign(self, box: Box, points: Fraction) -> str:
        names = {sign: f"S{len(self.declarations)}_{at}" for at, sign in enumerate(SIGNS)}
        name = self._declare("identifier", [names[box.spellings[0]]])
        self._rule(_is_correct(name), _points(points))
        signs = "".join(
            f'<inlineChoice identifier="{n}">{escape(s)}</inlineChoice>' for s, n in names.items()
        )
        attributes = f'responseIdentifier="{name}" shuffle="false"'
        return f"<inlineChoiceInteraction {attributes}>{signs}</inlineChoiceInteraction>"

    def _names(self, letter: str, count: int) -> list[str]:
        return [f"{letter}{len(self.declarations) + 1}_{at}" for at in range(1, count + 1)]

    def _choices(
        self, names: Sequence[str], texts: Sequence[str], tag: str = "simpleChoice", more: str = ""
    ) -> str:
        return "".join(
            f'<{tag} identifier="{name}"{more}>{self.writer.line(text)}</{tag}>'
            for name, text in zip(names, texts, strict=True)
        )

    def _partial_credit(self, kind: str, key: Sequence[str], points: Decimal, penalty: Fraction) -> str:
        each = figures(share(points, max(len(key), 1)))
        entries = "".join(f'<mapEntry mapKey="{right}" mappedValue="{each}"/>' for right in key)
        bounds = f'lowerBound="0" upperBound="{figures(points)}" defaultValue="{figures(-penalty)}"'
        name = self._declare(kind, key, "multiple", f"<mapping {bounds}>{entries}</mapping>")
        self._rule(_is_correct(name), _points(points), _award(f'<mapResponse identifier="{name}"/>'))
        return name

    def _choice(self, task: Task) -> str:
        options, points, single = task.part.options, task.part.points, task.kind == "choice"
        names = self._names("C", len(options))
        key = [name for name, option in zip(names, options, strict=True) if option.correct]
        if single:
            response = self._declare("identifier", key)
            self._rule(_is_correct(response), _points(points))
        else:
            penalty = share(points, max(len(options) - len(key), 1))
            response = self._partial_credit("identifier", key, points, penalty)
        for name, option in zip(names, options, strict=True):
            if option.explanation:
                test = "match" if single else "member"
                chosen = f"<{test}>{value('identifier', name)}{_variable(response)}</{test}>"
                self._rule(chosen, self.show(self.writer.paragraphs(option.explanation)))
        return (
            f'<choiceInteraction responseIdentifier="{response}" shuffle="false" maxChoices="{int(single)}">'
            f"{self._choices(names, [option.text for option in options])}</choiceInteraction>"
        )

    def _match(self, task: Task) -> str:
        rows, columns = self._names("E", len(task.pairs)), self._names("T", len(task.targets))
        key = [f"{r} {columns[task.targets.index(e.answer)]}" for r, e in zip(rows, task.pairs, strict=True)]
        response = self._partial_credit("directedPair", key, task.part.points, Fraction(0))
        entries = self._choices(rows, [e.text for e in task.pairs], "simpleAssociableChoice", ' matchMax="1"')
        targets = self._choices(columns, task.targets, "simpleAssociableChoice", f' matchMax="{len(rows)}"')
        return (
            f'<matchInteraction responseIdentifier="{response}" shuffle="false"'
            f' maxAssociations="{len(rows)}">'
            f"<simpleMatchSet>{entries}</simpleMatchSet><simpleMatchSet>{targets}</simpleMatchSet>"
            "</matchInteraction>"
        )

    def _order(self, task: Task) -> str:
        entries = task.part.entries
        names = self._names("E", len(entries))
        ranks = {name: (len(e.answer), e.answer) for name, e in zip(names, entries, strict=True)}
        response = self._declare("identifier", sorted(names, key=ranks.__getitem__), "ordered")
        self._rule(_is_correct(response), _points(task.part.points))
        return (
            f'<orderInteraction responseIdentifier="{response}" shuffle="false">'
            f"{self._choices(names, [entry.text for entry in entries])}</orderInteraction>"
        )
