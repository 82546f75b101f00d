"""An ability's conditions and amounts in Japanese."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm_bot.authoring.guides import fill, is_said_at
from gm_bot.plugin.abilities.language import OUTSIDE
from gm_bot.plugin.expressions import parse
from gm_bot.plugin.guides.guide import Guide

_SIGNS: dict[type, str] = {ast.Add: "＋", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "{}が{}である",
    ast.NotEq: "{}が{}ではない",
    ast.Lt: "{}が{}より小さい",
    ast.LtE: "{}が{}以下である",
    ast.Gt: "{}が{}より大きい",
    ast.GtE: "{}が{}以上である",
    ast.In: "{}が{}である",
    ast.NotIn: "{}が{}ではない",
}
_FUNCTIONS = {
    "min": "{}のうち小さいほう",
    "max": "{}のうち大きいほう",
    "abs": "{}の絶対値",
    "floor": "{}の端数を切り捨てた値",
    "ceil": "{}の端数を切り上げた値",
}
_FLAGS = {"has": "特性「{}」を持つ", "down": "行動不能である", "is_master": "マスターである"}


def _as_its_own(clause: str) -> str:
    """After a clause about the foe, one with no subject would seem to be about the foe too."""
    needs_one = "を" in clause and "が" not in clause and not clause.startswith("宣言")
    return f"自分が{clause}" if needs_one else clause


@dataclass(frozen=True)
class Speller:
    """For expressions that have been checked. A name such as `won` depends on the moment."""

    guide: Guide
    when: str = ""

    def condition(self, text: str) -> str:
        """A clause that 時 can follow."""
        return self._clause(parse(text))

    def amount(self, text: str) -> str:
        return self._term(parse(text))

    def _stock(self, nodes: Sequence[ast.expr]) -> str | None:
        """One of the guide's own sentences, if these conditions together are that."""
        text = " and ".join(
            f"({ast.unparse(n)})" if isinstance(n, ast.BoolOp | ast.IfExp) else ast.unparse(n) for n in nodes
        )
        for each in self.guide.conditions:
            pattern = re.sub(
                r"\\\{(\w+)\\\}",
                lambda blank: f"(?P<{blank[1]}>{'[0-9]+' if blank[1] == 'n' else '''[^']+'''})",
                re.escape(each.expression),
            )
            if is_said_at(each, self.when) and (found := re.fullmatch(pattern, text)):
                return fill(each.sentence, found.groupdict())
        return None

    def _clause(self, node: ast.expr) -> str:
        if stock := self._stock([node]) or self._flag(node):
            return stock
        match node:
            case ast.BoolOp(op, values):
                if isinstance(op, ast.And) and (stock := self._stock(values)):
                    return stock
                parts = [
                    f"（{self._clause(v)}）" if isinstance(v, ast.BoolOp) else self._clause(v) for v in values
                ]
                for at in range(1, len(parts)):
                    if any(earlier.startswith(("敵", "相手")) for earlier in parts[:at]):
                        parts[at] = _as_its_own(parts[at])
                return ("、かつ" if isinstance(op, ast.And) else "、または").join(parts)
            case ast.UnaryOp(ast.Not(), operand):
                return f"「{self._clause(operand)}」に当てはまらない"
            case ast.Compare(left, ops, rights):
                return "、かつ".join(
                    _COMPARISONS[type(op)].format(self._term(one), self._term(other))
                    for one, op, other in zip([left, *rights], ops, rights, strict=False)
                )
            case ast.Call(ast.Name("chance"), [percent]):
                return f"{self._term(percent)}%の確率に当たった"
        return f"{self._term(node)}が0ではない"

    def _flag(self, node: ast.expr) -> str | None:
        match node:
            case ast.Call(ast.Attribute(ast.Name(who), "has" as name), [ast.Constant(word)]):
                return f"{self.guide.targets[who]}が{_FLAGS[name].format(word)}"
            case ast.Attribute(ast.Name(who), name) if name in _FLAGS:
                return f"{self.guide.targets[who]}が{_FLAGS[name]}"
        return None

    def _term(self, node: ast.expr) -> str:
        """It can stand inside a sentence or a sum."""
        return self._figure(node) or f"（{self._working(node)}）"

    def _figure(self, node: ast.expr) -> str | None:
        """Whatever needs no brackets."""
        match node:
            case ast.Constant(str(word)):
                return f"「{word}」"
            case ast.Constant(number):
                return f"{number + 0}"  # type: ignore[operator]
            case ast.Name("true" | "false" as truth):
                return str(int(truth == "true"))
            case ast.Name(name) if not name.isascii():
                return name
            case ast.List(items) | ast.Tuple(items):
                return "か".join(map(self._term, items))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return f"−{self._term(operand)}" if isinstance(sign, ast.USub) else self._term(operand)
            case ast.Call(ast.Name("dice"), [dice, sides]):
                return f"{self._term(dice)}d{self._term(sides)}"
            case ast.Call(function, [ast.Constant(str(word))]):
                return (label := self._figure(function)) and label.replace("{}", word)
            case ast.Name("action") if self.when in OUTSIDE:
                return "行動"
            case ast.Name(name):
                return self.guide.names.get(name)
            case ast.Attribute(ast.Name(who), name):
                label = self.guide.names.get(f".{name}") or self.guide.names.get(name)
                return label and f"{self.guide.targets[who]}の{label}"
        return None

    def _working(self, node: ast.expr) -> str:
        match node:
            case ast.BinOp(left, op, right):
                chained = isinstance(left, ast.BinOp) and isinstance(left.op, ast.Add | ast.Sub)
                first = (
                    self._working(left) if chained and isinstance(op, ast.Add | ast.Sub) else self._term(left)
                )
                if isinstance(op, ast.FloorDiv):
                    return f"{first}÷{self._term(right)}、端数切り捨て"
                if isinstance(op, ast.Mod):
                    return f"{first}を{self._term(right)}で割った余り"
                return f"{first}{_SIGNS[type(op)]}{self._term(right)}"
            case ast.IfExp(test, body, other):
                return f"{self._clause(test)}なら{self._term(body)}、でなければ{self._term(other)}"
            case ast.Call(ast.Name(name), arguments) if name in _FUNCTIONS:
                return _FUNCTIONS[name].format("と".join(map(self._term, arguments)))
        asks = isinstance(node, ast.BoolOp | ast.Compare | ast.UnaryOp) or ast.unparse(node).startswith(
            "chance("
        )
        if asks or self._stock([node]) or self._flag(node):
            return f"{self._clause(node)}なら1、でなければ0"
        return ast.unparse(node)
