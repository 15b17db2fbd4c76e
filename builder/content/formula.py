"""A small closed language for the tables' arithmetic: whole numbers, names, + - * /, min and max."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from builder.base.errors import InputError
from builder.base.names import shown, unknown

Values = Mapping[str, int]
_Compiled = Callable[[Values], int]

_LONGEST = 120
# Python's parser would read 0x10 and 1_0 as numbers, and warn on stderr about 1if.
_FOREIGN = re.compile(r"[^\w +\-*/(),]|(?<!\w)\d+[^\W\d]", re.ASCII)


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise InputError("A formula in a pack divides by zero.")
    return left // right


_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divide,
    ast.FloorDiv: _divide,
}
_FUNCTIONS = {"min": min, "max": max}


class Formula(str):
    """Division rounds down."""

    def __call__(self, values: Values) -> int:
        return _compiled(self)(values)


def parse_formula(text: str, names: tuple[str, ...]) -> Formula:
    formula = Formula(text.strip().replace("−", "-"))
    _compiled(formula)
    for node in ast.walk(ast.parse(formula, mode="eval")):
        if isinstance(node, ast.Name) and node.id not in (*names, *_FUNCTIONS):
            raise InputError(unknown("name in a formula", node.id, names))
    return formula


@lru_cache(maxsize=1024)
def _compiled(text: str) -> _Compiled:
    try:
        if len(text) > _LONGEST or _FOREIGN.search(text):
            raise SyntaxError
        return _compile(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError):
        raise InputError(
            f"{shown(text)} is not a formula. Use whole numbers, names, + - * /, min() and max(), "
            f"in at most {_LONGEST} characters."
        ) from None


def _compile(node: ast.expr) -> _Compiled:
    match node:
        case ast.Constant(value=int(number)):
            return lambda _: int(number)
        case ast.Name(id=name) if name not in _FUNCTIONS:
            return operator.itemgetter(name)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            inner, factor = _compile(operand), -1 if isinstance(sign, ast.USub) else 1
            return lambda values: factor * inner(values)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            apply, first, second = _OPERATORS[type(op)], _compile(left), _compile(right)
            return lambda values: apply(first(values), second(values))
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as args, keywords=[]) if name in _FUNCTIONS:
            choose, parts = _FUNCTIONS[name], [_compile(each) for each in args]
            return lambda values: choose(part(values) for part in parts)
    raise SyntaxError
