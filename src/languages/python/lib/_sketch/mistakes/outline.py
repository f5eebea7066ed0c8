"""One walk over a syntax tree, which answers the questions that the detectors ask of it."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeGuard, cast

from _sketch.source import Located, Source

from .exports import EXPORTS

_SCOPES = {ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef}
# Operators and contexts are leaves that all nodes share, and annotations are not code that runs.
_SKIPPED_FIELDS = {"ctx", "op", "ops", "annotation", "returns", "type_params"}


class Variable:
    def __init__(self) -> None:
        self.bindings: list[ast.AST] = []
        """The names, parameters, definitions and imports that give it a value."""
        self.reads: list[ast.Name] = []


class Outline:
    """A comprehension counts as part of the scope around it."""

    def __init__(self, tree: ast.Module, source: Source) -> None:
        self.tree = tree
        self.source = source
        self.parents: dict[ast.AST, ast.AST] = {}
        self.scopes: dict[ast.AST, ast.AST] = {tree: tree}
        self._by_type: defaultdict[type, list[ast.AST]] = defaultdict(list)
        self._by_scope: defaultdict[ast.AST, list[ast.AST]] = defaultdict(list)
        self._variables: dict[tuple[ast.AST, str], Variable] = {}
        self._declared: dict[tuple[ast.AST, str], ast.Global | ast.Nonlocal] = {}
        self._walk()
        self._find_variables()
        self.methods = {
            function.name: function
            for function in self.all(ast.FunctionDef)
            if isinstance(self.scopes[function], ast.ClassDef)
        }
        self.calls: defaultdict[str, list[ast.Call]] = defaultdict(list)
        """By the last word of what is called."""
        for call in self.all(ast.Call):
            self.calls[last_word(call.func)].append(call)

    def all[Node: ast.AST](self, kind: type[Node]) -> list[Node]:
        return cast("list[Node]", self._by_type[kind])

    def inside(self, scope: ast.AST) -> list[ast.AST]:
        """The nodes of a scope, without those of the scopes within it."""
        return self._by_scope[scope]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(each for each in self.ancestors(node) if isinstance(each, ast.stmt))

    def spelling(self, node: Located) -> str:
        """Equal for two expressions that differ only in spacing."""
        return node.id if isinstance(node, ast.Name) else "".join(self.source.code(node).split())

    def variable(self, name: ast.Name) -> Variable:
        return self.look_up(name.id, self.scopes[name])

    def look_up(self, name: str, scope: ast.AST) -> Variable:
        while scope is not self.tree and (scope, name) not in self._variables:
            if isinstance(self._declared.get((scope, name)), ast.Global):
                scope = self.tree
                break
            scope = self.scopes[scope]
            while isinstance(scope, ast.ClassDef):
                scope = self.scopes[scope]
        return self._own_variable(name, scope)

    def is_declared(self, name: str, scope: ast.AST) -> bool:
        """Whether a scope says `global` or `nonlocal` of a name."""
        return (scope, name) in self._declared

    def definition(self, node: ast.AST) -> ast.AST | None:
        """The one thing that binds a name, if only one does."""
        bindings = self.variable(node).bindings if isinstance(node, ast.Name) else []
        return bindings[0] if len(bindings) == 1 else None

    def assigned_value(self, target: ast.AST | None) -> ast.expr | None:
        parent = target and self.parents[target]
        return parent.value if isinstance(parent, ast.Assign | ast.AnnAssign) else None

    def value(self, node: ast.expr) -> ast.expr:
        """What a name stands for if it is assigned just once, and otherwise the node itself."""
        return self.assigned_value(self.definition(node)) or node

    def origin(self, node: ast.expr) -> str:
        """The full name of something imported, such as "random.shuffle", and otherwise ""."""
        if isinstance(node, ast.Attribute):
            owner = isinstance(node.value, ast.Name) and self.origin(node.value)
            return f"{owner}.{node.attr}" if owner else ""
        if not isinstance(node, ast.Name):
            return ""
        bindings = self.variable(node).bindings
        if not bindings:
            modules = (each for each in self._starred if node.id in EXPORTS.get(each, ()))
            return next((f"{module}.{node.id}" for module in modules), "")
        alias = bindings[0]
        if not isinstance(alias, ast.alias) or not isinstance(bindings[-1], ast.alias):
            return ""
        statement = self.parents[alias]
        is_from = isinstance(statement, ast.ImportFrom)
        return f"{statement.module}.{alias.name}" if is_from else alias.name

    def is_tested(self, node: ast.AST) -> bool:
        """Whether only the truth of an expression matters."""
        parent = self.parents[node]
        while isinstance(parent, ast.BoolOp):
            node, parent = parent, self.parents[parent]
        match parent:
            case ast.If() | ast.While() | ast.IfExp() | ast.Assert():
                return node is parent.test
            case ast.comprehension():
                return node in parent.ifs
            case _:
                return isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.Not)

    def is_experiment(self, node: ast.expr) -> bool:
        """Whether it is tried on purpose: in a `try`, or printed with a label that quotes it."""
        parent = self.parents[node]
        if isinstance(parent, ast.Expr):
            block = self.parents[parent]
            return isinstance(block, ast.Try) and block.body == [parent]
        if not isinstance(parent, ast.Call) or last_word(parent.func) != "print":
            return False
        label = parent.args[0] if parent.args else None
        return isinstance(label, ast.Constant) and self.spelling(node) in self.spelling(label)

    def _walk(self) -> None:
        parents, scopes = self.parents, self.scopes
        pending: list[ast.AST] = [self.tree]
        # The list grows as it is read. Recursion would overflow on a long chain of operators.
        for node in pending:
            kind, scope = type(node), scopes[node]
            self._by_type[kind].append(node)
            self._by_scope[scope].append(node)
            if kind is ast.Name or kind is ast.Constant:
                continue
            if kind in _SCOPES:
                scope = node
            for field in node._fields:
                if field in _SKIPPED_FIELDS:
                    continue
                value: object = getattr(node, field)
                for child in cast("list[object]", value) if type(value) is list else (value,):
                    if isinstance(child, ast.AST):
                        parents[child] = node
                        scopes[child] = scope
                        pending.append(child)

    def _find_variables(self) -> None:
        for statement in [*self.all(ast.Global), *self.all(ast.Nonlocal)]:
            for name in statement.names:
                self._declared[self.scopes[statement], name] = statement
        self._starred = [
            each.module or "" for each in self.all(ast.ImportFrom) if each.names[0].name == "*"
        ]
        names = self.all(ast.Name)
        named = [
            *self.all(ast.FunctionDef),
            *self.all(ast.AsyncFunctionDef),
            *self.all(ast.ClassDef),
            *self.all(ast.ExceptHandler),
            *self.all(ast.MatchAs),
        ]
        bindings: list[tuple[str, ast.AST]] = [
            *((each.arg, each) for each in self.all(ast.arg)),
            *((each.asname or each.name.partition(".")[0], each) for each in self.all(ast.alias)),
            *((each.name, each) for each in named if each.name),
            *((each.id, each) for each in names if type(each.ctx) is not ast.Load),
        ]
        for name, node in bindings:
            if not self.is_declared(name, self.scopes[node]):
                self._own_variable(name, self.scopes[node])
        for name, node in bindings:
            self.look_up(name, self.scopes[node]).bindings.append(node)
        for each in names:
            if type(each.ctx) is ast.Load:
                self.variable(each).reads.append(each)

    def _own_variable(self, name: str, scope: ast.AST) -> Variable:
        variable = self._variables.get((scope, name))
        if variable is None:
            variable = self._variables[scope, name] = Variable()
        return variable


def last_word(node: ast.AST) -> str:
    """Gives "forward" for both `forward` and `t.forward`, and "" for other expressions."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def literal(node: ast.AST | None) -> object:
    """The value of a constant, which may have a minus sign, or `...` for anything else."""
    match node:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case _:
            return ...


def is_call_of(node: ast.AST | None, *names: str) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and last_word(node.func) in names


def starts_before(first: Located, second: Located) -> bool:
    return (first.lineno, first.col_offset) < (second.lineno, second.col_offset)
