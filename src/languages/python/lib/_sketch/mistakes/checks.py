"""What run-time checks have in common: the code that calls them, and how they report."""

import ast
from collections.abc import Callable

import _engine
from _sketch.source import Message, Source

type Spot = tuple[int, int, int, int]
"""A place in a form that can be a constant of compiled code."""

_reported: set[Spot] = set()


def hidden_name(name: str) -> str:
    """A name that no sketch can type or shadow, and too long for "Did you mean" to suggest."""
    return f"<run-time check: {name}>"


BUILT_INS: dict[str, Callable[..., object]] = {
    hidden_name(each.__name__): each for each in (type, int, list, tuple)
}


def spot_of(source: Source, node: ast.expr) -> Spot:
    place = source.place(node)
    return place["line"], place["column"], place["from"], place["to"]


def is_reported(spot: Spot) -> bool:
    return spot in _reported


def report(spot: Spot, message: Message) -> None:
    _reported.add(spot)
    line, column, start, end = spot
    place = {"line": line, "column": column, "from": start, "to": end}
    _engine.warn({"message": message, "place": place})


class Builder:
    """Makes expressions that stand at the position of one that the student wrote."""

    def __init__(self, original: ast.expr) -> None:
        self._original = original

    def placed[Node: ast.expr](self, node: Node) -> Node:
        return ast.copy_location(node, self._original)

    def constant(self, value: object) -> ast.expr:
        # Tuples are valid constants too, though the type stubs leave them out.
        return self.placed(ast.Constant(value))  # pyright: ignore[reportArgumentType]

    def hidden(self, name: str) -> ast.expr:
        return self.placed(ast.Name(hidden_name(name)))

    def call(self, name: str, *arguments: ast.expr) -> ast.expr:
        return self.placed(ast.Call(self.hidden(name), list(arguments)))

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
        return self.placed(ast.Compare(left, [operator], [right]))

    def type_of(self, name: ast.Name) -> ast.expr:
        return self.call("type", duplicate(name))

    def only_if(self, test: ast.expr, checked: ast.expr) -> ast.expr:
        """Gives the original's value, by way of a check only when a quick test holds."""
        return self.placed(ast.IfExp(test, checked, self._original))


def duplicate(node: ast.expr) -> ast.expr:
    """Copies a name, a constant or a sum of them. Errors in the copy point at the original."""
    match node:
        case ast.Name(name):
            copy = ast.Name(name)
        case ast.Constant(value):
            copy = ast.Constant(value)
        case ast.BinOp(left, operator, right):
            copy = ast.BinOp(duplicate(left), operator, duplicate(right))
        case _:
            raise TypeError(f"{type(node).__name__} may not be evaluated twice")
    return ast.copy_location(copy, node)
