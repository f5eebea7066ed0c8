"""A tuple that is compared with a list, or sought among lists, and the other way round."""

import ast
from collections.abc import Callable, Iterator, Sequence
from typing import TypeGuard, cast

from _sketch.source import Warning

from .checks import Builder, Spot, duplicate, hidden_name, is_reported, report, spot_of
from .outline import Outline, is_call_of
from .wording import say, warn

type _Display = ast.Tuple | ast.List


def find_tuples_against_lists(outline: Outline) -> Iterator[Warning]:
    for node in _comparisons(outline):
        if _is_certain(node):
            yield warn(outline.source, node, say("tupleAndList"))


def add_tuple_checks(outline: Outline) -> None:
    for node in _comparisons(outline):
        if _is_certain(node):
            continue
        left, right = node.left, node.comparators[0]
        if _is_search(node):
            if _is_known_early(left) and _may_hold_cells(outline, right):
                node.comparators[0] = _checked(outline, node, right, left)
        elif _is_cell(right):
            if _may_be_cell(left):
                node.left = _checked(outline, node, left, right)
        elif _is_known_early(left) and _may_be_cell(right):
            node.comparators[0] = _checked(outline, node, right, left)


def _comparisons(outline: Outline) -> Iterator[ast.Compare]:
    for node in outline.all(ast.Compare):
        is_equality = isinstance(node.ops[0], ast.Eq | ast.NotEq)
        if len(node.ops) > 1 or not (is_equality or _is_search(node)):
            continue
        if not outline.is_experiment(node) and not _allows_both(outline.parents[node]):
            yield node


def _is_search(node: ast.Compare) -> bool:
    return isinstance(node.ops[0], ast.In | ast.NotIn)


def _allows_both(parent: ast.AST) -> bool:
    """`cell == (0, 0) or cell == [0, 0]`"""
    tests = parent.values if isinstance(parent, ast.BoolOp) else []
    compares = [each for each in tests if isinstance(each, ast.Compare)]
    kinds = {type(side) for each in compares for side in (each.left, *each.comparators)}
    return {ast.Tuple, ast.List} <= kinds


def _is_certain(node: ast.Compare) -> bool:
    left, right = node.left, node.comparators[0]
    others = [right]
    if _is_search(node):
        others = right.elts if isinstance(right, ast.Tuple | ast.List) else []
    kinds = {type(each) for each in others}
    return len(kinds) == 1 and {type(left), *kinds} == {ast.Tuple, ast.List}


def _is_cell(node: ast.expr) -> TypeGuard[_Display]:
    return isinstance(node, ast.Tuple | ast.List) and len(node.elts) == 2


def _is_known_early(node: ast.expr) -> bool:
    """Whether a check can be told what it is without evaluating anything but a name again."""
    return isinstance(node, ast.Name) or _is_cell(node)


def _may_be_cell(node: ast.expr) -> bool:
    is_number = is_call_of(node, "len", "int", "abs")
    return not is_number and isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call)


def _may_hold_cells(outline: Outline, node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple | ast.List):
        return any(map(_is_known_early, node.elts))
    value = outline.value(node)
    is_other = isinstance(value, ast.Set | ast.Dict) or is_call_of(value, "set", "dict", "range")
    return _may_be_cell(node) and not is_other


def _checked(outline: Outline, node: ast.Compare, side: ast.expr, other: ast.expr) -> ast.expr:
    """Passes one side of a comparison through a check, along with what the other side is."""
    build = Builder(side)
    if isinstance(other, ast.Name):
        sample, kind = duplicate(other), build.type_of(other)
    else:
        zeros = [build.constant(0), build.constant(0)]
        is_tuple = isinstance(other, ast.Tuple)
        sample = build.placed(ast.Tuple(zeros) if is_tuple else ast.List(zeros))
        kind = build.hidden("tuple" if is_tuple else "list")
    check = "search" if _is_search(node) else "equality"
    spot = build.constant(spot_of(outline.source, node))
    if not isinstance(side, ast.Name):
        is_worth_a_call = _is_search(node) or _is_cell(other)
        return build.call(check, side, sample, spot) if is_worth_a_call else side
    if _is_search(node):
        test = build.compare(build.type_of(side), ast.Is(), build.hidden("list"))
    else:
        test = build.compare(build.type_of(side), ast.IsNot(), kind)
    return build.only_if(test, build.call(check, duplicate(side), sample, spot))


def _check_equality(value: object, other: object, spot: Spot) -> object:
    if _are_cells_of_two_kinds(value, other) and not is_reported(spot):
        report(spot, say("tupleAndList"))
    return value


def _check_search(container: object, sought: object, spot: Spot) -> object:
    if type(container) is list or type(container) is tuple:
        items = cast("Sequence[object]", container)
        # Correct code gets no further than the first comparison.
        if (
            items
            and type(items[0]) is not type(sought)
            and not is_reported(spot)
            and all(_are_cells_of_two_kinds(item, sought) for item in items)
        ):
            report(spot, say("tupleAndList"))
        return items
    return container


def _are_cells_of_two_kinds(first: object, second: object) -> bool:
    if {type(first), type(second)} != {tuple, list}:
        return False
    cells = cast("tuple[Sequence[object], ...]", (first, second))
    return all(len(cell) == 2 and {*map(type, cell)} <= {int, float} for cell in cells)


TUPLE_CHECKS: dict[str, Callable[..., object]] = {
    hidden_name("equality"): _check_equality,
    hidden_name("search"): _check_search,
}
