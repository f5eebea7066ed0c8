"""Slips about lists that change in place: one list in many places, and results that are `None`."""

import ast
from collections.abc import Iterator

from _sketch.source import Fix, Warning

from .outline import Outline, is_call_of, last_word, literal
from .wording import lines_before, make_fix, rewrite, say, warn

# Other libraries have methods of these names that do return something.
_COMMON_CHANGERS = {"add", "clear", "discard", "insert", "remove", "update"}
_LIST_CHANGERS = {"append", "appendleft", "extend", "reverse", "sort"}
_CHANGERS = _COMMON_CHANGERS | _LIST_CHANGERS | {"pop", "popleft", "setdefault"}
_CONTAINERS = ("list", "set", "dict", "deque", "defaultdict")


def find_shared_rows(outline: Outline) -> Iterator[Warning]:
    """`[[0] * w] * h`, `[row] * h`, `[row for _ in range(h)]` and one row appended in a loop."""
    source = outline.source
    changed, replaced = _find_uses_of_rows(outline)
    for node in outline.all(ast.BinOp):
        if not isinstance(node.op, ast.Mult):
            continue
        rows, count = node.left, node.right
        if isinstance(count, ast.List):
            rows, count = count, rows
        if not isinstance(rows, ast.List) or len(rows.elts) != 1 or literal(count) in (0, 1):
            continue
        row = rows.elts[0]
        if not _is_container(outline.value(row)):
            continue
        name = last_word(_target_of(outline, node) or node)
        # Rows that get replaced were only placeholders.
        if name in changed or (name not in replaced and _is_made_to_fill(outline, node, row)):
            code = source.code(row) + (".copy()" if isinstance(row, ast.Name) else "")
            fix = rewrite(source, node, f"[{code} for _ in range({source.code(count)})]")
            uses_counter = any(last_word(each) == "_" for each in ast.walk(row))
            yield warn(source, node, say("sharedRow"), None if uses_counter else fix)

    repeated: list[tuple[ast.expr, ast.expr | None]] = [
        (node.elt, _target_of(outline, node)) for node in outline.all(ast.ListComp)
    ]
    for call in outline.calls["append"]:
        if isinstance(call.func, ast.Attribute) and len(call.args) == 1:
            repeated.append((call.args[0], call.func.value))
    for row, grid in repeated:
        if grid and last_word(grid) in changed and _is_repeated_row(outline, row):
            yield warn(
                source, row, say("sharedRow"), rewrite(source, row, f"{last_word(row)}.copy()")
            )


def _is_container(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return isinstance(node.left, ast.List) or isinstance(node.right, ast.List)
    displays = ast.List | ast.Set | ast.Dict | ast.ListComp | ast.SetComp | ast.DictComp
    return isinstance(node, displays) or is_call_of(node, *_CONTAINERS)


def _is_empty(node: ast.expr) -> bool:
    match node:
        case ast.List([]) | ast.Dict([]):
            return True
        case _:
            return is_call_of(node, *_CONTAINERS) and not node.args


def _target_of(outline: Outline, node: ast.expr) -> ast.expr | None:
    parent = outline.parents[node]
    if isinstance(parent, ast.AnnAssign):
        return parent.target
    return parent.targets[0] if isinstance(parent, ast.Assign) else None


def _is_made_to_fill(outline: Outline, node: ast.BinOp, row: ast.expr) -> bool:
    # Rows that are joined on are a border.
    if isinstance(outline.parents[node], ast.BinOp | ast.AugAssign | ast.Compare):
        return False
    is_blank = isinstance(row, ast.BinOp | ast.ListComp) or _is_empty(row)
    return is_blank and not outline.is_experiment(node)


def _find_uses_of_rows(outline: Outline) -> tuple[set[str], set[str]]:
    """The names of the grids whose rows are changed, and of those whose rows are replaced.

    Going by the name alone also finds uses in the functions that a grid is passed to.
    """
    rows = [each for each in outline.all(ast.Subscript) if last_word(each.value)]
    changed = {last_word(each.value) for each in rows if _is_changed(outline, each)}
    return changed, {last_word(each.value) for each in rows if isinstance(each.ctx, ast.Store)}


def _is_changed(outline: Outline, node: ast.expr) -> bool:
    """Whether this use of a list, set or dictionary changes it."""
    parent = outline.parents[node]
    match parent:
        case ast.Subscript():
            return parent.value is node and not isinstance(parent.ctx, ast.Load)
        case ast.Attribute():
            return parent.attr in _CHANGERS
        case ast.AugAssign():
            return parent.target is node
        case _:
            return False


def _is_repeated_row(outline: Outline, row: ast.expr) -> bool:
    """Whether it names a list that was made outside the loop that uses it."""
    binding = outline.definition(row)
    if not binding or not _is_container(outline.value(row)):
        return False
    loops = (each for each in outline.ancestors(row) if isinstance(each, ast.For | ast.ListComp))
    loop = next(loops, None)
    if not loop or loop in outline.ancestors(binding):
        return False
    # Under an `if`, it may be added only once.
    return isinstance(loop, ast.ListComp) or outline.statement_of(row) in loop.body


def find_none_results(outline: Outline) -> Iterator[Warning]:
    """`d = random.shuffle(d)` and `path = path.append(p)`."""
    source = outline.source
    for call in outline.all(ast.Call):
        changed = _is_value_needed(outline, call) and _changed_by(outline, call)
        if not changed or outline.is_experiment(call):
            continue
        fix = None
        target = _target_of(outline, call)
        if target and outline.spelling(target) == outline.spelling(changed):
            fix = rewrite(source, outline.statement_of(call), source.code(call))
        message = say("noneResult", name=last_word(call.func), list=source.code(changed))
        yield warn(source, call, message, fix)


def _changed_by(outline: Outline, call: ast.Call) -> ast.expr | None:
    """What a call changes, if it is one that returns `None`."""
    function = call.func
    if call.args and outline.origin(function) == "random.shuffle":
        return call.args[0]
    if not isinstance(function, ast.Attribute) or function.attr in outline.methods:
        return None
    owner = function.value
    if function.attr in _LIST_CHANGERS:
        expected = 0 if function.attr in ("sort", "reverse") else 1
        return owner if len(call.args) == expected and not outline.origin(owner) else None
    if function.attr in _COMMON_CHANGERS and isinstance(owner, ast.Name):
        values = map(outline.assigned_value, outline.variable(owner).bindings)
        return owner if any(value and _is_container(value) for value in values) else None
    return None


def _is_value_needed(outline: Outline, call: ast.Call) -> bool:
    parent = outline.parents[call]
    match parent:
        case ast.Assign([ast.Name("_")]):
            return False
        case ast.Return():
            # `return found.append(path)` is a short way to leave a function that has no result.
            returns = (each for each in outline.inside(outline.scopes[call]) if each is not parent)
            return any(
                isinstance(each, ast.Return) and each.value and _is_container(each.value)
                for each in returns
            ) or _is_result_assigned(outline, outline.scopes[call])
        case ast.For() | ast.comprehension():
            return parent.iter is call
        case _:
            users = ast.Assign | ast.AnnAssign | ast.Call | ast.keyword | ast.BinOp
            return isinstance(parent, users | ast.Subscript | ast.Attribute)


def _is_result_assigned(outline: Outline, scope: ast.AST) -> bool:
    calls = outline.calls[scope.name] if isinstance(scope, ast.FunctionDef) else []
    return any(
        isinstance(call.func, ast.Name) and isinstance(outline.parents[call], ast.Assign | ast.Call)
        for call in calls
    )


def find_shared_defaults(outline: Outline) -> Iterator[Warning]:
    """`def f(seen=[])`, where the function changes `seen`."""
    for function in outline.all(ast.FunctionDef):
        if isinstance(outline.scopes[function], ast.FunctionDef):
            continue  # Its defaults are made anew by each call of the function around it.
        arguments = function.args
        positional = [*arguments.posonlyargs, *arguments.args]
        defaults = [
            *zip(reversed(positional), reversed(arguments.defaults), strict=False),
            *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
        ]
        for parameter, default in defaults:
            if not default or not _is_container(default):
                continue
            if not _is_changed_by_mistake(outline, function, parameter.arg, default):
                continue
            calls = outline.calls[function.name]
            relying = [call for call in calls if not _supplies(call, positional, parameter)]
            if calls and not relying:
                continue
            # A recursive call that leaves it out counts on the sharing, which the fix would end.
            is_needed = any(function in outline.ancestors(call) for call in relying)
            fix = None if is_needed else _default_to_none(outline, function, parameter.arg, default)
            message = say("sharedDefault", name=parameter.arg, code=outline.source.code(default))
            yield warn(outline.source, default, message, fix)


def _is_changed_by_mistake(
    outline: Outline, function: ast.FunctionDef, name: str, default: ast.expr
) -> bool:
    variable = outline.look_up(name, function)
    stores = [each for each in variable.bindings if isinstance(each, ast.Name)]
    if not all(_is_changed(outline, each) for each in stores):
        return False  # It is given another value, such as a copy.
    changes = [each for each in [*variable.reads, *stores] if _is_changed(outline, each)]
    if not changes or "memo" in name.lower() or "cache" in name.lower():
        return False
    # A table of results or a counter, as in `calls=[0]`, is meant to outlast a call.
    if all(isinstance(outline.parents[each], ast.Subscript) for each in changes):
        items = (outline.parents[each] for each in variable.reads)
        is_table = any(
            isinstance(item, ast.Subscript) and isinstance(outline.parents[item], ast.Return)
            for item in items
        )
        return not is_table and not (isinstance(default, ast.List) and len(default.elts) == 1)
    return True


def _supplies(call: ast.Call, positional: list[ast.arg], parameter: ast.arg) -> bool:
    if any(keyword.arg == parameter.arg for keyword in call.keywords):
        return True
    given = len(call.args) + isinstance(call.func, ast.Attribute)
    return parameter in positional[:given]


def _default_to_none(
    outline: Outline, function: ast.FunctionDef, name: str, default: ast.expr
) -> Fix | None:
    source = outline.source
    has_docstring = ast.get_docstring(function, clean=False) is not None
    first = function.body[1 if has_docstring else 0]
    step = "\t" if source.line(first.lineno).startswith("\t") else "    "
    lines = lines_before(
        source, first, f"if {name} is None:", f"{step}{name} = {source.code(default)}"
    )
    change = (*source.span(default), "None")
    return lines and make_fix(source, "python.fixDefault", name, change, lines)
