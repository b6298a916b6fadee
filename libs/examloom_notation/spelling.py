"""How single symbols and constructs look, in LaTeX and in plain text, given their printed pieces."""

import re
from dataclasses import dataclass

from examloom_contracts.base import Locale
from examloom_notation.conventions import (
    ACCENTS,
    CONVENTIONS,
    CURRENCIES,
    LATEX_FUNCTIONS,
    LETTERS,
    SET_OPERATIONS,
    SHAPE_MARKS,
    SPECIAL_NAMES,
)
from examloom_notation.numbers import local_digits, roman
from examloom_notation.tree import Call, Collection, Interval, Number, Words
from examloom_notation.units import is_unit, local_unit, raised

_NAME = re.compile(r"([^_]+?)(?:_(.+?))?('*)")
_LATEX_MARKS = str.maketrans({",": "{,}", "\u202f": r"\,"})
_TEXT_ESCAPES = str.maketrans({"$": r"\$", "%": r"\%", "\\": "", "{": "(", "}": ")"})


@dataclass(frozen=True)
class Speller:
    locale: Locale | None
    tex: bool
    cross: bool
    grouped: bool

    @property
    def neutral(self) -> bool:
        return self.locale is None and not self.tex

    def pick(self, spellings: tuple[str, str]) -> str:
        return spellings[0 if self.tex else 1]

    def local(self, word: str) -> str:
        return CONVENTIONS[self.locale].words.get(word, word)

    def words(self, text: str) -> str:
        return rf"\text{{{text.translate(_TEXT_ESCAPES)}}}" if self.tex else text

    def number(self, node: Number) -> str:
        digits, period = local_digits(node, self.locale, grouped=self.grouped), node.period
        if not self.tex:
            return digits + (f"({period})" if period and self.neutral else re.sub("(.)", "\\1\u0305", period))
        if period and self.locale == "en-GB":
            period = re.sub(r"^.|.$", lambda digit: rf"\dot{{{digit[0]}}}", period)
        elif period:
            period = rf"\overline{{{period}}}"
        return digits.translate(_LATEX_MARKS) + period

    def name(self, name: str) -> str:
        found = _NAME.fullmatch(name)
        if len(name) == 1 or self.neutral or not found:
            return name
        stem, index, primes = found.groups()
        if stem in SPECIAL_NAMES:
            stem = self.pick(SPECIAL_NAMES[stem])
        elif stem in LETTERS:
            stem = self.pick(("\\" + stem, LETTERS[stem]))
        elif self.tex:
            stem = stem.replace("Δ", r"\Delta ")
        if index and len(index) > 1:
            index = f"{{{self.words(index) if index.isalpha() and not index.isupper() else index}}}"
        return stem + (f"_{index}" if index else "") + primes

    def operator(self, op: str) -> str:
        if self.neutral:
            return op
        if op == "*":
            return self.pick((r"\times", "×") if self.cross else (r"\cdot", "·"))
        if op == ":" and CONVENTIONS[self.locale].obelus:
            return self.pick((r"\div", "÷"))
        return self.pick({"-": ("-", "−"), "±": (r"\pm", "±")}.get(op, (op, op)))

    def connective(self, op: str) -> str:
        arrows = {"implies": (r"\Rightarrow", "⇒"), "iff": (r"\Leftrightarrow", "⇔")}
        if op in arrows:
            return f" {self.pick(arrows[op])} "
        return f" {self.words(f' {self.local(op)} ')} " if self.tex else f" {self.local(op)} "

    def between_factors(self, first: str, second: str) -> str:
        if second.startswith(r"\mathrm"):
            return r"\,"
        return " " if self.tex and re.search(r"\\[a-zA-Z]+$", first) and second[0].isalpha() else ""

    def exponent(self, text: str) -> str:
        if self.tex:
            return f"^{text}" if len(text) == 1 and text.isdigit() else f"^{{{text}}}"
        whole = re.fullmatch(r"\d+|\(−\d+\)", text)
        return raised(text.strip("()").replace("−", "-")) if whole and self.locale else f"^{text}"

    def bracket(self, text: str, opener: str = "(", closer: str = ")") -> str:
        if self.tex and r"\frac" in text:
            return rf"\left{opener}{text}\right{closer}"
        return opener + text + closer

    def _separated(self, items: list[str], separator: str = "") -> str:
        separator = separator or CONVENTIONS[self.locale].separator
        return (separator + self.pick((r"\ ", " "))).join(items)

    def collection(self, node: Collection, items: list[str]) -> str:
        if node.kind == "system" and self.tex:
            return r"\begin{cases} " + r" \\ ".join(items) + r" \end{cases}"
        if node.kind == "system" and self.neutral:
            return f"system({self._separated(items)})"
        if node.kind == "set":
            if not items and self.locale not in ("de-DE", None):
                return self.pick((r"\emptyset", "∅"))
            return self.bracket(self._separated(items), self.pick((r"\{", "{")), self.pick((r"\}", "}")))
        if node.kind != "tuple":
            return self._separated(items)
        mark = CONVENTIONS[self.locale].coordinates
        if mark == "|":
            inner = self.pick((r" \mid ", "|")).join(items)
        else:
            inner = self._separated(items, "" if any("," in item for item in items) else mark)
        return (self.name(node.label) if node.label else "") + self.bracket(inner)

    def interval(self, node: Interval, low: str, high: str) -> str:
        outward = self.locale not in ("en-US", "en-GB")
        opener = "[" if node.low_closed else "]" if outward else "("
        closer = "]" if node.high_closed else "[" if outward else ")"
        inner = self._separated([low, high])
        return rf"\left{opener}{inner}\right{closer}" if self.tex else opener + inner + closer

    def quantity(self, value: str, unit: str) -> str:
        if self.neutral:
            known = all(is_unit(piece) for piece in re.split(r"[*/]", re.sub(r"\^-?\d+", "", unit)))
            return f"{value} {unit}" if known else f'{value} "{unit}"'
        space = self.pick((r"\,", "\u00a0"))
        if unit == "°":
            return value + self.pick((r"^\circ", "°"))
        if unit == "%":
            return value + (space if self.locale == "de-DE" else "") + self.pick((r"\%", "%"))
        if unit in ("p", "¢") and self.locale in ("en-US", "en-GB"):
            return value + self._unit(unit)
        currency, slash, per = unit.partition("/")
        simple = re.fullmatch(r"(?:[\d.,{}\u202f]|\\,)+|[a-z□]|\\square", value)
        if currency in CURRENCIES and self.locale != "de-DE" and simple and (self.tex or not per):
            symbol = CURRENCIES[currency]
            symbol = r"\$" if self.tex and symbol == "$" else self._unit(currency)
            return symbol + (space if currency == "BRL" else "") + value + self._unit(slash + per)
        return value + space + self._unit(unit)

    def _unit(self, unit: str) -> str:
        pieces = re.split(r"\^(-?\d+)", local_unit(unit, CONVENTIONS[self.locale].words))
        if self.tex and pieces == ["R$"]:
            return r"\text{R}\$"
        return "".join(
            (self.exponent(piece) if self.tex else raised(piece)) if index % 2 else self.words(piece)
            for index, piece in enumerate(pieces)
            if piece
        )

    def call(self, node: Call, args: list[str]) -> str:
        if not self.neutral and (text := self._construct(node, args)):
            return text
        name = self.local(node.name)
        if len(re.split("[_']", name)[0]) == 1:
            name = self.name(name)
        elif self.tex:
            name = "\\" + name if name in LATEX_FUNCTIONS else r"\mathrm{" + name.replace("_", r"\_") + "}"
        if node.name == "log" and len(args) == 2 and not self.neutral:
            name += f"_{{{args.pop()}}}"
        return name + self.bracket(self._separated(args))

    def _construct(self, node: Call, args: list[str]) -> str:
        match node.name, node.args:
            case "mixed", (_, _, _):
                return self.pick((r"{}\frac{{{}}}{{{}}}", "{} {}/{}")).format(*args)
            case "sqrt", (_,):
                return self.pick(
                    (rf"\sqrt{{{args[0]}}}", f"√{args[0]}" if args[0].isdigit() else f"√({args[0]})")
                )
            case "root", (_, _) if self.tex:
                return rf"\sqrt[{args[1]}]{{{args[0]}}}"
            case "abs", (_,):
                return self.pick((rf"\left|{args[0]}\right|", f"|{args[0]}|"))
            case "factorial", (_,):
                return args[0] + "!"
            case "binomial", (_, _) if self.tex:
                return rf"\binom{{{args[0]}}}{{{args[1]}}}"
            case "ratio", _:
                return " : ".join(args)
            case "remainder", (_, _):
                return self.connective("remainder").join(args)
            case "compound", _:
                return self.pick((r"\ ", " ")).join(args)
            case "set_of", (_, _):
                return self.pick((r"\{{{} \mid {}\}}", "{{{} | {}}}")).format(*args)
            case "roman", (Number(digits),):
                return self.words(roman(int(digits)))
            case "clock", (Number(hours), Number(minutes), *half):
                return self._clock(hours, minutes.zfill(2), [w.text for w in half if isinstance(w, Words)])
            case "chem", (Words(formula),):
                return self._formula(formula)
            case name, (_, _) if name in SET_OPERATIONS:
                return f" {self.pick(SET_OPERATIONS[name])} ".join(args)
            case name, (_,) if name in SHAPE_MARKS:
                return self.pick(SHAPE_MARKS[name]) + self.pick((" ", "")) + args[0]
            case name, (_,) if name in ACCENTS and self.tex:
                return f"{ACCENTS[name]}{{{args[0]}}}"
        return ""

    def _clock(self, hours: str, minutes: str, half: list[str]) -> str:
        time = hours + self.pick(("{:}", "h" if self.locale == "pt-BR" else ":")) + minutes
        suffix = f"{half[0][0]}.m." if half else "Uhr" if self.locale == "de-DE" else ""
        return time + self.pick((r"\,", " ")) + self.words(suffix) if suffix else time

    def _formula(self, formula: str) -> str:
        if not self.tex:
            return formula.translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
        body, _, charge = formula.partition("^")
        return r"\mathrm{" + re.sub(r"\d+", r"_{\g<0>}", body) + (f"^{{{charge}}}" if charge else "") + "}"
