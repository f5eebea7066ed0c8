"""A recursive call whose result never gets back to the caller."""

import ast
from collections.abc import Iterator

from _sketch.source import Fix, Warning

from .outline import Outline, is_call_of, last_word, literal
from .wording import make_fix, say, warn

_PURE = ("len", "abs", "min", "max", "sum", "int", "str", "range", "sorted", "isinstance", "divmod")


def find_lost_results(outline: Outline) -> Iterator[Warning]:
    for function in outline.all(ast.FunctionDef):
        calls = [each for each in outline.calls[function.name] if _calls(outline, each, function)]
        recursive = [call for call in calls if outline.scopes[call] is function]
        if not recursive:
            continue
        nodes = outline.inside(function)
        if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in nodes):
            continue
        statements = dict.fromkeys(map(outline.statement_of, recursive))
        for statement in statements:
            if kind := _loss_in(outline, statement, function, calls):
                others = [each for each in statements if each is not statement]
                fix = _add_return(outline, statement, others)
                yield warn(outline.source, statement, say(kind, name=function.name), fix)


def _calls(outline: Outline, call: ast.Call, function: ast.FunctionDef) -> bool:
    if not isinstance(outline.scopes[function], ast.ClassDef):
        return outline.definition(call.func) is function
    if not isinstance(call.func, ast.Attribute):
        return False
    return outline.scopes[call] is not function or last_word(call.func.value) == "self"


def _loss_in(
    outline: Outline, statement: ast.stmt, function: ast.FunctionDef, calls: list[ast.Call]
) -> str | None:
    """The name of the message for a statement that has a recursive call, if it needs one."""
    match statement:
        case ast.Expr(ast.BinOp()):
            return "notReturned"
        case ast.Expr(ast.Call() as call) if call in calls:
            return (
                "droppedResult" if _is_result_missed(outline, statement, function, calls) else None
            )
        case ast.Assign() | ast.AugAssign() | ast.AnnAssign():
            is_lost = _ends_without_return(outline, statement) and (
                bool(_results_of(outline, function)) or isinstance(statement.value, ast.BinOp)
            )
            return "notReturned" if is_lost else None
        case _:
            return None


def _is_result_missed(
    outline: Outline, statement: ast.stmt, function: ast.FunctionDef, calls: list[ast.Call]
) -> bool:
    results = _results_of(outline, function)
    if not results:
        return False
    if _only_calculates(outline, function):
        return True
    if not any(_is_used(outline, call, function) for call in calls):
        return False
    if _ends_without_return(outline, statement):
        return True
    # A search that reports success only from its deepest call, and failure from all the others.
    last = function.body[-1]
    ends_in_failure = isinstance(last, ast.Return) and _is_failure(last.value)
    own = (call for call in calls if outline.scopes[call] is function)
    return (
        (ends_in_failure or isinstance(last, ast.For | ast.Expr))
        and all(isinstance(outline.parents[call], ast.Expr) for call in own)
        and not all(map(_is_failure, results))
        and all(
            each is last or each.lineno < statement.lineno
            for each in outline.inside(function)
            if isinstance(each, ast.Return)
        )
    )


def _results_of(outline: Outline, function: ast.FunctionDef) -> list[ast.expr]:
    values = (each.value for each in outline.inside(function) if isinstance(each, ast.Return))
    return [value for value in values if value and literal(value) is not None]


def _is_failure(value: ast.expr | None) -> bool:
    is_empty = isinstance(value, ast.List) and not value.elts
    return value is None or is_empty or literal(value) in (None, False, -1)


def _only_calculates(outline: Outline, function: ast.FunctionDef) -> bool:
    """Whether a call of it can do nothing but give a result. A decorator may fill a cache."""
    for node in outline.inside(function):
        match node:
            case ast.Call() if not is_call_of(node, function.name, *_PURE):
                return False
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
                return False
            case ast.Global() | ast.Nonlocal() | ast.Raise() | ast.Assert() | ast.AugAssign():
                return False
            case _:
                pass
    return not function.decorator_list


def _is_used(outline: Outline, call: ast.Call, function: ast.FunctionDef) -> bool:
    parent = outline.parents[call]
    is_passed_up = isinstance(parent, ast.Return) and outline.scopes[call] is function
    return not is_passed_up and not isinstance(parent, ast.Expr | ast.Lambda)


def _ends_without_return(outline: Outline, statement: ast.stmt) -> bool:
    """Whether nothing that can run after a statement is a `return` with a value, or a `raise`."""
    return not any(
        isinstance(node, ast.Raise) or (isinstance(node, ast.Return) and node.value)
        for later in _statements_after(outline, statement)
        for node in ast.walk(later)
    )


def _statements_after(outline: Outline, statement: ast.AST) -> Iterator[ast.AST]:
    """All that may run between a statement and the end of its function."""
    for parent in outline.ancestors(statement):
        if isinstance(parent, ast.For | ast.While | ast.Try):
            yield parent
        for field in ("body", "orelse"):
            block: list[ast.AST] = getattr(parent, field, [])
            if statement in block:
                yield from block[block.index(statement) + 1 :]
        if isinstance(parent, ast.FunctionDef):
            return
        statement = parent


def _add_return(outline: Outline, statement: ast.stmt, others: list[ast.stmt]) -> Fix | None:
    """Certain only for the function's last act, when no other recursive call leads up to it."""
    if not isinstance(statement, ast.Expr) or any(_statements_after(outline, statement)):
        return None
    around = {statement, *outline.ancestors(statement)}
    dropped = (each for each in others if isinstance(each, ast.Expr))
    if any(not around.isdisjoint(_statements_after(outline, each)) for each in dropped):
        return None
    start, _ = outline.source.span(statement)
    return make_fix(outline.source, "fix.add", "return", (start, start, "return "))
