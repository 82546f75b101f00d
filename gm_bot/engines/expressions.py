"""The arithmetic that GMs write in sheets: exact, bounded, and checked when it is loaded.

Python's parser makes the tree; only the nodes named here are given a meaning, and nothing is `eval`ed.
"""

import ast
import math
import operator
import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, Protocol

from gm_bot.errors import choices

MAX_LENGTH = 300
MAX_NODES = 200
MAX_MAGNITUDE = 10**9
MAX_DICE = 100
MAX_SIDES = 1000

Value = int | Fraction | str


class ExpressionError(ValueError):
    pass


@dataclass(frozen=True)
class Word:
    """The type of a name that holds text: one of `allowed`, or any where that is None."""

    allowed: frozenset[str] | None = None


@dataclass(frozen=True)
class Lookup:
    """The type of a name that takes one quoted word and gives a number: `self.rank('筋')`."""

    allowed: frozenset[str] | None = None


NUMBER = None
"""The type of a name that holds a number. True is 1 and false is 0."""

Type = Word | Lookup | None


class Scope(Protocol):
    def get(self, name: str, argument: str | None) -> Value: ...

    def roll(self, dice: int, sides: int) -> int: ...


_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda left, right: Fraction(left) / right,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
# Each with its least and greatest number of arguments.
_FUNCTIONS: dict[str, tuple[Callable[..., Any], int, int]] = {
    "min": (min, 2, 9),
    "max": (max, 2, 9),
    "abs": (abs, 1, 1),
    "floor": (math.floor, 1, 1),
    "ceil": (math.ceil, 1, 1),
}
_RANDOM = {"dice": 2, "chance": 1}
_CONSTANTS = {"true": 1, "false": 0}
_SYMBOLS = str.maketrans(
    {"×": "*", "÷": "/", "−": "-", "‘": "'", "’": "'", "「": "'", "」": "'", "≧": ">=", "≦": "<="}
)


def check(text: str, names: Mapping[str, Type], *, random: bool) -> None:
    """Raise ExpressionError unless this is a number made of `names`. `random` allows dice."""
    _Checker(names, random).number(_parse(text))


def evaluate(text: str, scope: Scope) -> int | Fraction:
    """The value of a checked expression. Raises ExpressionError, for instance on division by zero."""
    result: int | Fraction = _evaluate(_parse(text), scope)
    return result


def plain(word: str) -> str:
    """A word in the width in which expressions compare it."""
    return unicodedata.normalize("NFKC", word)


def lookups(text: str) -> list[tuple[str, str]]:
    """Every `name('word')` in an expression."""
    calls = (node for node in ast.walk(_parse(text)) if isinstance(node, ast.Call) and len(node.args) == 1)
    return [(_name(call.func), word) for call in calls if (word := _quoted(call.args[0])) is not None]


def spell(text: str, words: Mapping[str, str]) -> str:
    """An expression as a post shows it, with each name replaced by its words and no outer `max(0, …)`."""
    match tree := _parse(text):
        case ast.Call(ast.Name("max"), [ast.Constant(0), inner]):
            tree = inner
    spelt = re.sub(r"dice\((\d+), (\d+)\)", r"\1d\2", ast.unparse(tree))
    spelt = re.sub(r" ([-+*/]) ", lambda found: found[1].translate(str.maketrans("*/", "×÷")), spelt)
    return re.sub(r"\w+", lambda found: words.get(found[0], found[0]), spelt)


@lru_cache(maxsize=4096)
def _parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"an expression may be {MAX_LENGTH} characters at most")
    source = plain(text).translate(_SYMBOLS).strip()
    # Quoted words are matched first, and kept as they are.
    source = re.sub(
        r"""('[^']*'|"[^"]*")|\b([0-9]+)[dD]([0-9]+)\b|(#)|(?<![\w.])0+(?=[0-9])""",
        lambda found: (
            found[1] or (f"dice({int(found[2])},{int(found[3])})" if found[2] else "$" if found[4] else "")
        ),
        source,
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = (
            "Write a percentage without %."
            if "%" in source
            else "Compare with ==, and quote words: stat == '筋'."
        )
        raise ExpressionError(f"cannot read the expression. {hint}") from None
    if sum(1 for _ in ast.walk(tree)) > MAX_NODES:
        raise ExpressionError("the expression has too many parts. Split it over several effects")
    return tree


def _name(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(owner), attribute):
            return f"{owner}.{attribute}"
    raise ExpressionError(f"'{ast.unparse(node)}' is not allowed in an expression")


def _quoted(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


@dataclass(frozen=True)
class _Checker:
    names: Mapping[str, Type]
    random: bool

    def number(self, *nodes: ast.expr) -> None:
        for node in nodes:
            if self.type_of(node) is not NUMBER:
                raise ExpressionError(f"{ast.unparse(node)} is not a number. A word can only be compared")

    def type_of(self, node: ast.expr) -> Type:
        match node:
            case ast.Constant(str(word)):
                return Word(frozenset([word]))
            case ast.Constant(int(number) | float(number)):
                if abs(number) > MAX_MAGNITUDE:
                    raise ExpressionError(f"a number may be {MAX_MAGNITUDE} at most")
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                self.number(left, right)
            case ast.UnaryOp(ast.USub() | ast.UAdd() | ast.Not(), operand):
                self.number(operand)
            case ast.BoolOp(_, values):
                self.number(*values)
            case ast.IfExp(test, body, other):
                self.number(test, body, other)
            case ast.Compare(left, ops, rights) if all(type(op) in _COMPARISONS for op in ops):
                for pair in zip([left, *rights], ops, rights, strict=False):
                    self._comparison(*pair)
            case ast.Call(function, arguments, []):
                self._call(_name(function), arguments)
            case _:
                name = _name(node)
                if isinstance(found := self._known(name), Lookup):
                    raise ExpressionError(f"{name} needs a word in brackets: {name}('…')")
                return found
        return NUMBER

    def _known(self, name: str) -> Type:
        if name not in self.names and name not in _CONSTANTS:
            fix = choices(name, self.names) if name.isascii() else f"If it is a word, quote it: '{name}'."
            raise ExpressionError(f"'{name}' is not known at this moment. {fix}")
        return self.names.get(name)

    def _comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> None:
        rights = [right]
        if isinstance(op, ast.In | ast.NotIn):
            if not isinstance(right, ast.List | ast.Tuple):
                raise ExpressionError("'in' takes a list: stat in ['筋', '耐']")
            rights = right.elts
        for other in rights:
            one, two = self.type_of(left), self.type_of(other)
            if not (isinstance(one, Word) and isinstance(two, Word)):
                self.number(left, other)
            elif not isinstance(op, ast.Eq | ast.NotEq | ast.In | ast.NotIn):
                raise ExpressionError("words can only be compared with ==, != and in")
            elif one.allowed is not None and two.allowed is not None and not one.allowed & two.allowed:
                known = ", ".join(sorted(one.allowed if _quoted(left) is None else two.allowed))
                raise ExpressionError(
                    f"{ast.unparse(left)} is never {ast.unparse(other)}. Use one of: {known}"
                )

    def _call(self, name: str, arguments: list[ast.expr]) -> None:
        if name in _RANDOM and not self.random:
            raise ExpressionError("dice cannot be rolled at this moment, because it is looked up many times")
        if name in _FUNCTIONS or name in _RANDOM:
            least, most = _FUNCTIONS[name][1:] if name in _FUNCTIONS else (_RANDOM[name], _RANDOM[name])
            if not least <= len(arguments) <= most:
                raise ExpressionError(f"{name}() takes {least}{' or more' * (most > least)} argument(s)")
            self.number(*arguments)
            if name == "dice" and all(isinstance(node, ast.Constant) for node in arguments):
                _check_dice(*map(ast.literal_eval, arguments))
            return
        found = self._known(name)
        word = _quoted(arguments[0]) if len(arguments) == 1 else None
        if not isinstance(found, Lookup):
            raise ExpressionError(f"{name} takes no brackets")
        if word is None:
            raise ExpressionError(f"{name} takes one quoted word: {name}('…')")
        if found.allowed is not None and word not in found.allowed:
            raise ExpressionError(f"{name} does not know '{word}'. {choices(word, sorted(found.allowed))}")


def _check_dice(dice: int, sides: int) -> None:
    if not (0 <= dice <= MAX_DICE and 1 <= sides <= MAX_SIDES):
        raise ExpressionError(f"a roll is at most {MAX_DICE} dice of 1 to {MAX_SIDES} sides")


def _evaluate(node: ast.expr, scope: Scope) -> Any:
    match node:
        case ast.Constant(float(number)):
            return Fraction(repr(number))
        case ast.Constant(constant):
            return constant
        case ast.List(items) | ast.Tuple(items):
            return [_evaluate(item, scope) for item in items]
        case ast.BinOp(left, op, right):
            try:
                result = _ARITHMETIC[type(op)](_evaluate(left, scope), _evaluate(right, scope))
            except ZeroDivisionError:
                raise ExpressionError("division by zero") from None
            if abs(result) > MAX_MAGNITUDE:
                raise ExpressionError("the result is too large")
            return result
        case ast.UnaryOp(op, operand):
            value = _evaluate(operand, scope)
            return not value if isinstance(op, ast.Not) else -value if isinstance(op, ast.USub) else value
        case ast.BoolOp(op, values):
            return (all if isinstance(op, ast.And) else any)(_evaluate(value, scope) for value in values)
        case ast.IfExp(test, body, other):
            return _evaluate(body if _evaluate(test, scope) else other, scope)
        case ast.Compare(left, ops, rights):
            sides = [_evaluate(side, scope) for side in (left, *rights)]
            return all(_COMPARISONS[type(op)](sides[n], sides[n + 1]) for n, op in enumerate(ops))
        case ast.Call(function, arguments):
            return _call(_name(function), [_evaluate(argument, scope) for argument in arguments], scope)
    name = _name(node)
    return _CONSTANTS[name] if name in _CONSTANTS else scope.get(name, None)


def _call(name: str, arguments: list[Any], scope: Scope) -> Any:
    if name == "chance":
        return scope.roll(1, 100) <= arguments[0]
    if name == "dice":
        dice, sides = map(math.ceil, arguments)
        _check_dice(dice, sides)
        return scope.roll(dice, sides)
    return _FUNCTIONS[name][0](*arguments) if name in _FUNCTIONS else scope.get(name, arguments[0])
