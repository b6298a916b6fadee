"""Which law of arithmetic an equation shows, read from the way it is written."""

from examloom_notation.tree import Binary, Node, Relation, bare
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.functions import function


def _rewritings(term: Node) -> dict[Node, str]:
    if not isinstance(term, Binary) or term.op not in ("+", "*"):
        return {}
    op, left, right = term.op, term.left, term.right
    found: dict[Node, str] = {Binary(op, right, left): "commutative"}
    if isinstance(left, Binary) and left.op == op:
        found[Binary(op, left.left, Binary(op, left.right, right))] = "associative"
    if op == "*" and isinstance(right, Binary) and right.op in ("+", "-"):
        found[Binary(right.op, Binary(op, left, right.left), Binary(op, left, right.right))] = "distributive"
    return found


@function
def law_shown(equation: Node) -> str:
    match bare(equation):
        case Relation((left, right), ("=",)):
            if law := _rewritings(left).get(right) or _rewritings(right).get(left):
                return law
    raise Undecided("the equation shows no single law of arithmetic")
