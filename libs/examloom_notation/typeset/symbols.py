"""The LaTeX commands that stand for a character, a space or a mark."""

from examloom_notation.typeset.tree import Mark


def _table(pairs: str) -> dict[str, str]:
    words = pairs.split()
    return dict(zip(words[::2], words[1::2], strict=True))


CHARACTERS = _table(
    """
    cdot · times × div ÷ pm ± mp ∓ ast ∗ cup ∪ cap ∩ setminus ∖ land ∧ wedge ∧ lor ∨ vee ∨ circ ∘ bullet •
    le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ sim ∼ cong ≅ propto ∝
    in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃ perp ⊥ parallel ∥ mid ∣ nmid ∤ triangleq ≙ corresponds ≙
    to → rightarrow → longrightarrow → leftarrow ← leftrightarrow ↔ mapsto ↦ rightleftharpoons ⇌
    Rightarrow ⇒ implies ⇒ Longrightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔ Longleftrightarrow ⇔
    uparrow ↑ downarrow ↓ infty ∞ emptyset ∅ varnothing ∅ angle ∠ measuredangle ∡ sphericalangle ∢
    triangle △ degree ° textdegree ° prime ′ ldots … dots … cdots ⋯ vdots ⋮ checkmark ✓ neg ¬ forall ∀
    exists ∃ sum ∑ prod ∏ int ∫ partial ∂ permil ‰ euro € pounds £ ell ℓ bigcirc ○ star ★ therefore ∴
    lbrace { rbrace } lbrack [ rbrack ] langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉
    vert | lvert | rvert | Vert ‖ | ‖ colon : backslash \\ % % $ $ & & # # _ _ { { } }
    alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
    lambda λ mu μ nu ν xi ξ pi π rho ρ varrho ϱ sigma σ tau τ phi ϕ varphi φ chi χ psi ψ omega ω
    Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω
    """
)
TYPED = {"-": "−", "*": "·", "⋅": "·", "'": "′", "<=": "≤", ">=": "≥", "->": "→", "=>": "⇒", "<=>": "⇔"}
NEGATED = {"=": "≠", "∈": "∉", "∣": "∤", "∥": "∦", "<": "≮", ">": "≯", "⊂": "⊄"}
BINARY = frozenset("+−·×÷:±∓∗∪∩∖∧∨∘")
RELATIONS = frozenset("=<>≤≥≠≈≡∼≅∝∈∉⊂⊆⊃⊄⊥∥∦∣∤≙≮≯→←↔↦⇌⇒⇐⇔")
BRACKETS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⌊": "⌋", "⌈": "⌉"}
DOUBLE_STRUCK = _table("N ℕ Z ℤ Q ℚ R ℝ C ℂ L 𝕃 D 𝔻 G 𝔾 W 𝕎 P ℙ I 𝕀")
FUNCTIONS = frozenset(
    {"sin", "cos", "tan", "cot", "sec", "csc", "sen", "tg", "arcsin", "arccos", "arctan"}
    | {"log", "ln", "lg", "exp", "lim", "min", "max", "gcd", "det", "mod", "bmod"}
)
SPACES = {",": 0.17, ":": 0.22, ";": 0.28, " ": 0.28, "enspace": 0.5, "quad": 1.0, "qquad": 2.0}
TEXT = frozenset({"text", "textrm", "textnormal", "textit", "textbf", "mbox"})
UPRIGHT = frozenset({"mathrm", "mathsf", "mathtt", "operatorname", "unit"})
IGNORED = frozenset(
    {"displaystyle", "textstyle", "limits", "nolimits", "!", "strut", "middle", "mathit", "mathcal"}
    | {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r")}
)
MARKS: dict[str, Mark] = {
    "overline": "overline",
    "bar": "overline",
    "underline": "underline",
    "vec": "vector",
    "overrightarrow": "vector",
    "hat": "hat",
    "widehat": "hat",
    "dot": "dot",
    "boxed": "box",
    "fbox": "box",
    "cancel": "cancel",
    "mathbf": "bold",
    "boldsymbol": "bold",
    "phantom": "phantom",
    "hphantom": "phantom",
    "longdiv": "longdiv",
}
FENCED_GRIDS = {
    "cases": ("{", ""),
    "pmatrix": ("(", ")"),
    "bmatrix": ("[", "]"),
    "vmatrix": ("|", "|"),
}
