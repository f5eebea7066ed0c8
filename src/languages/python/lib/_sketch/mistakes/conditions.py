"""Tests that read well as English, and mean something else in Python."""

import ast
from collections.abc import Iterator

from _sketch.source import Fix, Warning

from .outline import Outline, last_word, literal
from .wording import make_fix, rewrite, say, warn


def find_bad_conditions(outline: Outline) -> Iterator[Warning]:
    for node in outline.all(ast.BoolOp):
        if warning := _find_bare_choice(outline, node):
            yield warning
    for node in outline.all(ast.Compare):
        if warning := _find_wrong_operator(outline, node):
            yield warning


def _find_bare_choice(outline: Outline, node: ast.BoolOp) -> Warning | None:
    """`x == "W" or "v"`, `x == ("W" or "v")` and `"W" or "v" in text`."""
    source = outline.source
    is_or = isinstance(node.op, ast.Or)
    kinds = [_kind_of_choice(outline, value) for value in node.values]
    if all(kinds) and isinstance(outline.parents[node], ast.Compare):
        return warn(source, node, say("choiceInBrackets", code=source.code(node)))
    if outline.is_experiment(node):
        return None

    is_tested = outline.is_tested(node)
    for index, (value, kind) in enumerate(zip(node.values, kinds, strict=True)):
        if not kind or not (is_or or is_tested):
            continue
        # The comparison that it was meant to share: the one before it, or else the one after.
        neighbour = node.values[index - 1] if index else node.values[kinds.count(kind) % len(kinds)]
        if is_tested and isinstance(neighbour, ast.BoolOp):
            neighbour = neighbour.values[-1]
        if not isinstance(neighbour, ast.Compare):
            continue
        compared = neighbour.comparators[-1] if index else neighbour.left
        is_equality = isinstance(neighbour.ops[-1], ast.Eq | ast.NotEq)
        if _kind_of_choice(outline, compared) is kind and (is_tested or is_equality):
            is_always_true = is_or and bool(literal(outline.value(value)))
            message = say("alwaysTrue" if is_always_true else "bareChoice", code=source.code(value))
            return warn(source, node, message, _search_instead(outline, node))
    return None


def _kind_of_choice(outline: Outline, node: ast.expr) -> type | None:
    """The type of a number or text that is written out, or of a constant such as `WALL`."""
    value = literal(outline.value(node) if last_word(node).isupper() else node)
    if isinstance(value, str):
        return str
    # `DEBUG = 0` is a switch, but `x == 1 or 0` is a slip.
    is_switch = isinstance(node, ast.Name) and value in (0, 1)
    return int if type(value) in (int, float) and not is_switch else None


def _search_instead(outline: Outline, node: ast.BoolOp) -> Fix | None:
    first, *choices = node.values
    if not isinstance(first, ast.Compare) or len(first.ops) > 1:
        return None
    if not all(_kind_of_choice(outline, each) for each in choices):
        return None
    if isinstance(first.ops[0], ast.NotEq):
        operator = "not in"
    elif isinstance(first.ops[0], ast.Eq) and isinstance(node.op, ast.Or):
        operator = "in"
    else:
        return None
    source = outline.source
    if not isinstance(first.left, ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp):
        return None
    listed = ", ".join(map(source.code, [*first.comparators, *choices]))
    return rewrite(source, node, f"{source.code(first.left)} {operator} ({listed})")


def _find_wrong_operator(outline: Outline, node: ast.Compare) -> Warning | None:
    """`x is "W"`, and `x == 0` as a statement."""
    source = outline.source
    operator, right = node.ops[0], node.comparators[0]
    if len(node.ops) > 1:
        return None
    if isinstance(operator, ast.Is | ast.IsNot):
        is_value = type(literal(right)) in (str, int, float) or isinstance(
            right, ast.List | ast.Tuple
        )
        if not is_value or outline.is_experiment(node):
            return None
        name, old, new = ("isValue", "is", "==")
        if isinstance(operator, ast.IsNot):
            old, new = "is not", "!="
    elif isinstance(operator, ast.Eq) and isinstance(outline.parents[node], ast.Expr):
        is_target = isinstance(node.left, ast.Name | ast.Attribute | ast.Subscript)
        if not is_target or outline.is_experiment(node):
            return None
        name, old, new = ("unusedComparison", "==", "=")
    else:
        return None
    start, end = source.span(node.left)[1], source.span(right)[0]
    between = source.text[start:end]
    fix = make_fix(source, "fix.write", new, (start, end, between.replace(old, new, 1)))
    return warn(source, node, say(name, old=old, new=new), fix if old in between else None)
