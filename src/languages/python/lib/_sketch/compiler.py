"""Makes a sketch record a step before each statement and each round of a loop.

`while n > 0: n -= 1` becomes `while step(0) or n > 0: step(1); n -= 1`. Calls and returns need no
rewriting, since `sys.monitoring` reports them.
"""

import ast
import marshal
from collections.abc import Iterator
from typing import Any, TypedDict

import _engine
from _sketch.mistakes import explain_syntax_error, find_mistakes
from _sketch.source import FILE_NAME, Problem, Source, Warning

# Built-ins under names that no sketch can type, and that "Did you mean" never offers.
STEP, LOCATE, CHARGE = (f"<turtle maze: {name}>" for name in ("step", "locate", "charge"))
HOOKS = {STEP: _engine.step, LOCATE: _engine.locate, CHARGE: _engine.charge}

MOST_SITES = 0xFFFF
LOCATED_PARAMETERS = 6
WITHOUT_OWN_STEP = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.While),
    *(ast.Try, ast.TryStar, ast.Global, ast.Nonlocal),
)

# How many items of a collection cost one step. Without these, an endless loop that copies or
# searches a growing list would take minutes to reach the limit.
COPYING, SEARCHING, SHIFTING = 8, -8, 256
COPYING_FUNCTIONS = {"list", "tuple", "set", "dict", "sorted", "sum", "min", "max", "str"}
METHOD_RATES = {"copy": COPYING, "insert": SHIFTING, "pop": -SHIFTING} | dict.fromkeys(
    ("index", "count", "remove", "sort"), SEARCHING
)

type Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
type CallSites = dict[tuple[int, str], int]
"""The site of each function, by the first line and the name of its code object."""


class Compiled(TypedDict, total=False):
    sites: list[dict[str, Any]]
    warnings: list[Warning]
    code: bytes
    problem: Problem


class TooManySites(Exception):
    pass


def compile_sketch(text: str) -> Compiled:
    source = Source(text)
    try:
        tree = ast.parse(text, FILE_NAME)
        warnings = find_mistakes(tree, source)
        rewriter = Rewriter(source)
        rewriter.rewrite(tree)
        code = compile(tree, FILE_NAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return _refusal(explain_syntax_error(error, source))
    except RecursionError, MemoryError:
        return _refusal({"message": {"key": "limit.nesting", "values": {}}})
    except TooManySites:
        return _refusal({"message": {"key": "limit.statements", "values": {}}})
    marshalled = marshal.dumps((code, rewriter.call_sites))
    return {"sites": rewriter.sites, "warnings": warnings, "code": marshalled}


def _refusal(problem: Problem) -> Compiled:
    return {"sites": [], "warnings": [], "problem": problem}


class Rewriter:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.sites: list[dict[str, Any]] = []
        self.call_sites: CallSites = {}
        self._lambda_names: dict[ast.Lambda, str] = {}
        self._names_in: dict[ast.FunctionDef, set[str]] = {}

    def rewrite(self, tree: ast.Module) -> None:
        self._visit(tree, set())
        for function in _find_recursive(self._names_in):
            parameters = [*function.args.posonlyargs, *function.args.args][:LOCATED_PARAMETERS]
            at = _position(function)
            call = _hook(LOCATE, function, *(ast.Name(each.arg, **at) for each in parameters))
            function.body.insert(_count_preamble(function.body), ast.Expr(call, **at))

    def _visit(self, node: ast.AST, names: set[str]) -> None:
        """Adds to `names` those that the node mentions."""
        if isinstance(node, ast.Name):
            return names.add(node.id)
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            self._add_function(node)
            if isinstance(node, ast.FunctionDef):
                names = self._names_in[node] = set()

        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda() as function):
                self._lambda_names[function] = name
            case _:
                pass

        for child in list(ast.iter_child_nodes(node)):
            if not isinstance(child, ast.Constant):
                self._visit(child, names)

        if isinstance(node, ast.expr):
            _charge_for(node)
        else:
            self._add_steps(node)

    def _add_function(self, node: Function) -> None:
        if isinstance(node, ast.Lambda):
            key, name = (node.lineno, "<lambda>"), self._lambda_names.get(node, "")
        else:
            first_line = min(each.lineno for each in (node, *node.decorator_list))
            key, name = (first_line, node.name), node.name
        self.call_sites.setdefault(key, self._add_site(node, call=name))

    def _add_steps(self, node: ast.AST) -> None:
        for field in ("body", "orelse", "finalbody"):
            if statements := getattr(node, field, None):
                setattr(node, field, self._with_steps(statements))
        if isinstance(node, ast.While):
            step = self._step(node, loop=True)
            node.test = ast.BoolOp(ast.Or(), [step, node.test], **_position(node.test))
        elif isinstance(node, ast.For | ast.AsyncFor):
            node.body.insert(0, ast.Expr(self._step(node, loop=True), **_position(node)))

    def _with_steps(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        preamble = _count_preamble(statements)
        stepped = statements[:preamble]
        for statement in statements[preamble:]:
            if not isinstance(statement, WITHOUT_OWN_STEP):
                stepped.append(ast.Expr(self._step(statement), **_position(statement)))
            stepped.append(statement)
        return stepped

    def _step(self, node: ast.stmt, **kind: object) -> ast.expr:
        return _hook(STEP, node, ast.Constant(self._add_site(node, **kind), **_position(node)))

    def _add_site(self, node: ast.stmt | ast.expr, **kind: object) -> int:
        if len(self.sites) == MOST_SITES:
            raise TooManySites
        self.sites.append({**self.source.place(node), **kind})
        return len(self.sites) - 1


def _count_preamble(statements: list[ast.stmt]) -> int:
    """A docstring and imports from `__future__` must stay first."""
    for count, statement in enumerate(statements):
        match statement:
            case ast.Expr(ast.Constant(str())) | ast.ImportFrom("__future__"):
                pass
            case _:
                return count
    return len(statements)


def _charge_for(node: ast.expr) -> None:
    match node:
        case ast.Compare(_, [ast.In() | ast.NotIn()], [searched]):
            # A run-time check makes one of the last two out of the first two.
            if isinstance(searched, ast.Name | ast.Attribute | ast.IfExp | ast.Call):
                node.comparators = [_charged(searched, SEARCHING)]
        case ast.BinOp(left, ast.Add(), ast.List() | ast.Tuple()):
            node.left = _charged(left, COPYING)
        case ast.BinOp(ast.List() | ast.Tuple(), ast.Add(), right):
            node.right = _charged(right, COPYING)
        case ast.Subscript(value, ast.Slice(None, None) | ast.Slice(ast.Constant(), None)):
            node.value = _charged(value, COPYING)
        case ast.Call(ast.Name(name), [ast.Name() as first]) if name in COPYING_FUNCTIONS:
            node.args = [_charged(first, COPYING)]
        case ast.Call(ast.Attribute(owner, name) as method, args) if name in METHOD_RATES:
            if args or name != "pop":
                method.value = _charged(owner, METHOD_RATES[name])
        case _:
            pass


def _charged(value: ast.expr, rate: int) -> ast.expr:
    return _hook(CHARGE, value, value, ast.Constant(rate, **_position(value)))


def _hook(name: str, node: ast.stmt | ast.expr, *args: ast.expr) -> ast.expr:
    at = _position(node)
    return ast.Call(ast.Name(name, **at), list(args), **at)


def _position(node: ast.stmt | ast.expr) -> dict[str, Any]:
    return {name: getattr(node, name) for name in node._attributes}


def _find_recursive(names_in: dict[ast.FunctionDef, set[str]]) -> Iterator[ast.FunctionDef]:
    """The functions whose names lead back to themselves, directly or through others."""
    mentions: dict[str, set[str]] = {function.name: set() for function in names_in}
    for function, names in names_in.items():
        mentions[function.name] |= names & mentions.keys()
    for function in names_in:
        reached: set[str] = set()
        waiting = set(mentions[function.name])
        while waiting and function.name not in reached:
            reached.add(name := waiting.pop())
            waiting |= mentions[name] - reached
        if function.name in reached:
            yield function
