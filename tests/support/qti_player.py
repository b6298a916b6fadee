"""Runs the response processing of a QTI 2.1 item, as far as our items use the standard."""

from lxml import etree


def _name(element) -> str:
    return etree.QName(element).localname


def _typed(kind: str, text: str):
    return float(text) if kind == "float" else text


class Player:
    def __init__(self, xml: bytes) -> None:
        self.root = etree.fromstring(xml)
        self.declared = {d.get("identifier"): d for d in self.root.iterfind("{*}responseDeclaration")}
        self.key = {}
        for name, declaration in self.declared.items():
            values = [
                _typed(declaration.get("baseType"), v.text) for v in declaration.iterfind(".//{*}value")
            ]
            if values:
                shape = {"single": lambda v: v[0], "multiple": set, "ordered": list}
                self.key[name] = shape[declaration.get("cardinality")](values)

    def answer(self, responses: dict) -> tuple[float, str]:
        """The score, and the text of the feedback that is shown."""
        self._values = dict.fromkeys(self.declared) | responses | {"SCORE": 0.0, "FEEDBACK": set()}
        self._run(self.root.find("{*}responseProcessing"))
        shown = (
            f
            for f in self.root.iterfind("{*}modalFeedback")
            if f.get("identifier") in self._values["FEEDBACK"]
        )
        return self._values["SCORE"], " ".join(text for feedback in shown for text in feedback.itertext())

    def _run(self, rules) -> None:
        for rule in rules:
            if _name(rule) == "setOutcomeValue":
                self._values[rule.get("identifier")] = self._value(rule[0])
            elif self._value(rule[0][0]):
                self._run(rule[0][1:])
            elif len(rule) > 1:
                self._run(rule[1])

    def _value(self, node):
        operands, name = [self._value(child) for child in node], node.get("identifier")
        match _name(node):
            case "baseValue":
                return _typed(node.get("baseType"), node.text)
            case "variable":
                return self._values[name]
            case "correct":
                return self.key[name]
            case "or":
                return any(operands)
            case "multiple":
                return operands[0] | {operands[1]}
            case "mapResponse":
                mapping = self.declared[name].find("{*}mapping")
                worth = {entry.get("mapKey"): entry.get("mappedValue") for entry in mapping}
                total = sum(
                    float(worth.get(v, mapping.get("defaultValue"))) for v in self._values[name] or ()
                )
                return min(max(total, float(mapping.get("lowerBound"))), float(mapping.get("upperBound")))
            case _ if None in operands:
                return None
            case "sum":
                return sum(operands)
            case "match":
                return operands[0] == operands[1]
            case "member":
                return operands[0] in operands[1]
            case "stringMatch":
                return operands[0].lower() == operands[1].lower()
            case "equal":
                return abs(operands[0] - operands[1]) <= float(node.get("tolerance", "0").split()[0])
        raise NotImplementedError(_name(node))
