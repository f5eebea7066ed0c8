"""Explains names that Python does not know: variables, attributes and modules."""

import ast
import builtins
import random
import sys
from collections.abc import Iterable
from types import FrameType

from _sketch.source import Fix

from .exports import EXPORTS, TURTLE_NAMES
from .outline import Outline, last_word
from .wording import Explanation, explain, insert_line, lines_before, make_fix, rewrite

_MODULE_OF = {name: module for module, names in reversed(EXPORTS.items()) for name in names}
_OTHER_SPELLINGS = {
    **{"true": "True", "false": "False", "none": "None", "null": "None", "undefined": "None"},
    **{"console.log": "print", "Infinity": 'float("inf")'},
}
_OTHER_METHODS: dict[type, dict[str, str]] = {
    list: {"push": "append", "add": "append", "indexOf": "index"},
    set: {"push": "add", "append": "add"},
    str: {"trim": "strip", "toUpperCase": "upper", "toLowerCase": "lower", "indexOf": "find"},
}


def explain_unknown_name(outline: Outline, node: ast.Name, frame: FrameType) -> Explanation:
    name, source = node.id, outline.source
    parent = outline.parents[node]
    if name.startswith("___") and not name.strip("_"):
        return explain("blank", name=name)
    if bindings := outline.variable(node).bindings:
        return explain(
            "notYetSet", name=name, line=min(getattr(each, "lineno", 1) for each in bindings)
        )

    for each in (node, parent):
        if isinstance(each, ast.expr) and (better := _OTHER_SPELLINGS.get(source.code(each))):
            fix = rewrite(source, each, better)
            return explain("otherSpelling", fix, old=source.code(each), new=better)
    if owner := _function_that_sets(outline, name):
        return explain("otherScope", name=name, function=owner.name)
    if better := _same_word(name, [*frame.f_locals, *frame.f_globals, *vars(builtins)]):
        # `Maze()` is no slip for the variable `maze`, nor `Turtle()` for the module.
        is_other_word = name.lower() == better.lower() and name in _MODULE_OF
        if not is_other_word and not _is_assigned_by(outline, node, better):
            return explain("exactSpelling", rewrite(source, node, better), old=name, new=better)
    return _explain_missing_import(outline, node) or explain("unknownName", name=name)


def _is_assigned_by(outline: Outline, node: ast.Name, name: str) -> bool:
    statement = outline.statement_of(node)
    return isinstance(statement, ast.Assign) and name in map(last_word, statement.targets)


def _same_word(name: str, known: Iterable[object]) -> str | None:
    """The known name that differs from this one only in capitals and underscores."""
    plain = name.replace("_", "").lower()
    names = (each for each in known if isinstance(each, str) and not each.startswith("_"))
    return next(
        (each for each in names if each != name and each.replace("_", "").lower() == plain), None
    )


def _function_that_sets(outline: Outline, name: str) -> ast.FunctionDef | None:
    for function in outline.all(ast.FunctionDef):
        bindings = outline.look_up(name, function).bindings
        if any(outline.scopes[each] is function for each in bindings) and name not in _MODULE_OF:
            return function
    return None


def _explain_missing_import(outline: Outline, node: ast.Name) -> Explanation | None:
    name, source = node.id, outline.source
    parent = outline.parents[node]
    if isinstance(parent, ast.Attribute):
        if name == "tt":
            return _add_import(outline, node, name, "import turtle as tt")
        if _has_module(name.lower(), parent.attr):
            return _add_import(outline, node, name.lower(), f"import {name.lower()}")
        return explain("noTurtle", name=name) if parent.attr in TURTLE_NAMES else None

    # A variable may well be called `width` or `e`, so only a call or a decorator counts.
    is_called = isinstance(parent, ast.Call) and parent.func is node
    if not is_called and not isinstance(parent, ast.FunctionDef | ast.ClassDef) and name != "pi":
        return None
    meant = name if name in _MODULE_OF else _same_word(name, _MODULE_OF)
    if not meant:
        return None
    module = _MODULE_OF[meant]
    imports = (each for statement in outline.all(ast.Import) for each in statement.names)
    if alias := next((each for each in imports if each.name == module), None):
        better = f"{alias.asname or module}.{meant}"
        # With a turtle of its own, the sketch may mean that one.
        has_turtle = module == "turtle" and meant.islower() and outline.calls["Turtle"]
        fix = None if has_turtle else rewrite(source, node, better)
        return explain(
            "needsTurtle" if has_turtle else "needsPrefix", fix, name=meant, better=better
        )
    code = f"from {module} import {'*' if module == 'turtle' else meant}"
    return _add_import(outline, node, meant, code)


def _has_module(name: str, attribute: str) -> bool:
    """Whether `name.attribute` would work after an import, unlike `queue.append`."""
    if name in sys.modules:
        return hasattr(sys.modules[name], attribute)
    is_list_or_text = hasattr([], attribute) or hasattr("", attribute) or attribute == "popleft"
    return name in sys.stdlib_module_names and not is_list_or_text


def _add_import(outline: Outline, node: ast.Name, name: str, code: str) -> Explanation:
    source = outline.source
    statements = outline.tree.body[ast.get_docstring(outline.tree) is not None :]
    first = next(each for each in statements if getattr(each, "module", "") != "__future__")
    line = lines_before(source, first, code)
    renaming = [(*source.span(node), name)] if name != node.id else []
    fix = line and make_fix(source, "fix.add", code, line, *renaming)
    if renaming:
        return explain("renamedImport", fix, old=node.id, name=name, code=code)
    return explain("missingImport", fix, name=name, code=code)


def explain_unbound_local(outline: Outline, node: ast.Name) -> Explanation:
    name, function = node.id, outline.scopes[node]
    if not isinstance(function, ast.FunctionDef):
        return explain("unsetLocal", name=name)
    outer = outline.look_up(name, outline.scopes[function]).bindings
    if not outer:
        return explain("unsetLocal", name=name)
    is_global = any(outline.scopes[each] is outline.tree for each in outer)
    code = f"{'global' if is_global else 'nonlocal'} {name}"
    # In `n = n + 1` the outer one must be meant. After `if …: n = 0`, it need not be.
    statement = outline.statement_of(node)
    own = outline.variable(node).bindings
    is_certain = not any(isinstance(each, ast.arg) for each in own) and any(
        statement in outline.ancestors(each) for each in own
    )
    first = function.body[ast.get_docstring(function) is not None]
    fix = insert_line(outline.source, first, code) if is_certain else None
    return explain("needsGlobal", fix, name=name, code=code)


def explain_attribute(outline: Outline, node: ast.Attribute, owner: object) -> Explanation | None:
    source, name = outline.source, node.attr
    code = source.code(node.value)
    if owner is None:
        return explain("noneValue", code=code)
    if better := _OTHER_METHODS.get(type(owner), {}).get(name) or _same_word(name, dir(owner)):
        key = "otherSpelling" if name in _OTHER_METHODS.get(type(owner), {}) else "exactSpelling"
        return explain(key, _rename_attribute(outline, node, better), old=name, new=better)
    if name in ("length", "size", "len") and type(owner) in (list, tuple, str, set, dict):
        parent = outline.parents[node]
        whole = parent if isinstance(parent, ast.Call) and parent.func is node else node
        better = f"len({code})"
        fix = rewrite(source, whole, better)
        return explain("otherSpelling", fix, old=source.code(whole), new=better)
    if owner is random.random:
        return explain("hiddenModule", name=code)
    return explain("noAttribute", code=code, name=name)


def _rename_attribute(outline: Outline, node: ast.Attribute, name: str) -> Fix:
    _, end = outline.source.span(node)
    return make_fix(outline.source, "fix.write", name, (end - len(node.attr), end, name))


def explain_import(outline: Outline, node: ast.AST, error: ImportError) -> Explanation | None:
    module = (error.name or "").partition(".")[0]
    if isinstance(error, ModuleNotFoundError):
        if module in ("tkinter", "_tkinter", "pygame"):
            return explain("noWindows")
        if better := _same_word(module, EXPORTS):
            return explain("exactSpelling", old=module, new=better)
        return explain("noModule")
    if not isinstance(node, ast.ImportFrom) or node.module not in EXPORTS:
        return None
    for alias in node.names:
        if better := _same_word(alias.name, EXPORTS[node.module]):
            uses = outline.look_up(alias.name, outline.scopes[node]).reads
            start, _ = outline.source.span(alias)
            spans = [(start, start + len(alias.name)), *map(outline.source.span, uses)]
            edits = sorted((*span, better) for span in spans)
            fix = make_fix(outline.source, "fix.write", better, *edits)
            return explain("exactSpelling", fix, old=alias.name, new=better)
    return None
