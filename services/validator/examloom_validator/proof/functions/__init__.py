"""The functions that checks may call. Every module of this package is found by itself.

A function's annotations say how its arguments are converted: `Term`, `int`, `Fraction`, `str`, `bool`, a
`Point`, `list[...]` of one of these, any `Worth`, or the written `Node`. A first parameter `scope` receives
the letters' values. With `*args`, lists are spread, so `sum(1, 2)` and `sum(@values)` both work.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, get_args, get_origin

from examloom_notation.tree import Node
from examloom_validator.proof.algebra.limits import Undecided, spend
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.values import Several, Worth, as_items, as_term, describe

if TYPE_CHECKING:
    from examloom_validator.proof.evaluation import Scope

Point = tuple[Term, Term]
Function = Callable[["Scope", Sequence[Node]], Worth]
_Body = TypeVar("_Body", bound=Callable[..., object])
_BODIES: dict[str, Callable[..., object]] = {}


def function(body: _Body) -> _Body:
    """Offers it under its own name, less a trailing underscore."""
    name = body.__name__.rstrip("_")
    if _BODIES.setdefault(name, body) is not body:
        raise ValueError(f"Two modules define the function {name}.")
    return body


def _converted(worth: Worth, wanted: Any) -> object:
    if wanted is Term:
        return as_term(worth)
    if get_origin(wanted) is list:
        return [_converted(item, get_args(wanted)[0]) for item in as_items(worth)]
    if wanted == Point and isinstance(worth, Several) and len(worth.items) == 2:
        return tuple(map(as_term, worth.items))
    value = worth.rational if isinstance(worth, Term) else worth
    if wanted is Fraction and isinstance(value, int):
        return Fraction(value)
    if wanted == Worth or type(value) is wanted:
        return worth if wanted == Worth else value
    raise Undecided(f"{describe(worth)} is not the kind of value that the function takes")


def _is_spread(worth: Worth, wanted: Any) -> bool:
    if not isinstance(worth, Several):
        return False
    is_point = worth.kind == "tuple" and len(worth.items) == 2 and isinstance(worth.items[0], Term)
    return not (is_point and wanted in (Point, Worth))


def _as_worth(result: Any) -> Worth:
    if isinstance(result, list | tuple):
        spend(len(result))
        return Several("list" if isinstance(result, list) else "tuple", tuple(map(_as_worth, result)))
    return result if isinstance(result, Worth) else Term.of(result)


@cache
def _load() -> None:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")


def function_names() -> list[str]:
    _load()
    return sorted(_BODIES)


def find_function(name: str) -> Function | None:
    if len(name) < 2:
        return None
    _load()
    return _adapted(name) if name in _BODIES else None


@cache
def _adapted(name: str) -> Function:
    body = _BODIES[name]
    signature = inspect.signature(body)
    parameters = [parameter for parameter in signature.parameters.values() if parameter.name != "scope"]
    spread = parameters.pop() if parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL else None
    least = sum(parameter.default is inspect.Parameter.empty for parameter in parameters)

    def call(scope: "Scope", nodes: Sequence[Node]) -> Worth:
        if len(nodes) < least + bool(spread) or (len(nodes) > len(parameters) and not spread):
            raise Undecided(f"{name} does not take {len(nodes)} arguments")
        args: list[object] = [scope] if "scope" in signature.parameters else []
        for position, node in enumerate(nodes):
            parameter = parameters[position] if position < len(parameters) else spread
            assert parameter
            if parameter.annotation == Node:
                args.append(node)
                continue
            worth = scope.holds(node) if parameter.annotation is bool else scope.value(node)
            listed = parameter is spread and _is_spread(worth, parameter.annotation)
            args += [
                _converted(item, parameter.annotation) for item in (as_items(worth) if listed else (worth,))
            ]
        return _as_worth(body(*args))

    return call
