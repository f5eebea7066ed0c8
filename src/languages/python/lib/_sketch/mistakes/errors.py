"""Explains an error that stopped a sketch while it ran."""

import ast
import re
import reprlib
from collections.abc import Sequence
from types import FrameType
from typing import cast

from _sketch.source import Place, Problem, Source

from .names import explain_attribute, explain_import, explain_unbound_local, explain_unknown_name
from .outline import Outline, is_call_of, last_word
from .syntax_errors import parse_quietly
from .wording import Explanation, explain, make_fix, make_problem, rewrite

_BY_MESSAGE: list[tuple[type[BaseException], str, str]] = [
    (TypeError, r".*\bNoneType\b", "noneSomewhere"),
    (TypeError, r".*'(builtin_function_or_method|function|method)'", "functionAsValue"),
    (TypeError, r".* indices must be integers.*not '?float", "floatIndex"),
    (TypeError, r"'float' object cannot be interpreted as an integer", "floatCount"),
    (TypeError, r"can't multiply sequence by non-int of type 'float'", "floatCount"),
    (TypeError, r".* indices must be integers.*not '?(tuple|list)", "pairAsIndex"),
    (TypeError, r'can only concatenate str \(not "(int|float)"', "textAndNumber"),
    (TypeError, r"can only concatenate list", "listAndItem"),
    (TypeError, r"unsupported operand.*'(int|float)' and 'list'", "numberAndList"),
    (TypeError, r"object of type '(int|float)' has no len", "numberHasNoLength"),
    (TypeError, r"(unsupported operand|'.*' not supported between).*'str'", "textAsNumber"),
    (TypeError, r"'str' object cannot be interpreted as an integer", "textAsNumber"),
    (
        TypeError,
        r"(.* indices must be integers|can't multiply sequence).* '?str'?$",
        "textAsNumber",
    ),
    (TypeError, r"not all arguments converted during string formatting", "textAsNumber"),
    (TypeError, r"'(int|float)' object is not iterable", "numberAsList"),
    (
        TypeError,
        r"'(int|float|bool)' object (is not subscriptable|does not support item)",
        "indexedNumber",
    ),
    (TypeError, r"'(str|tuple)' object does not support item assignment", "unchangeable"),
    (TypeError, r".*unhashable type: 'list'", "listAsKey"),
    (TypeError, r"cannot unpack non-iterable", "unpacking"),
    (TypeError, r"list\.append\(\) takes exactly one argument \(2", "appendPair"),
    (TypeError, r".*\(\) (missing \d+ required|takes .* given)", "argumentCount"),
    (ValueError, r"invalid literal for int\(\)", "notAnInteger"),
    (ValueError, r"could not convert string to float", "notANumber"),
    (ValueError, r"(too many|not enough) values to unpack", "unpacking"),
    (ValueError, r".* not in (list|deque)", "notInList"),
    (ValueError, r"(min|max)\(\) iterable argument is empty", "nothingToTake"),
    (IndexError, r"pop from (an )?empty|Cannot choose from an empty", "nothingToTake"),
    (IndexError, r".*index out of range", "indexOutside"),
    (ZeroDivisionError, r"division by zero", "zeroDivision"),
    (RecursionError, r"", "tooDeep"),
    (FileNotFoundError, r"", "noFiles"),
]
_UNKNOWN = object()


def explain_error(error: BaseException, place: Place, frame: FrameType, source: Source) -> Problem:
    try:
        explanation = _Failure(error, place, frame, source).explain()
    except Exception:
        # The sketch may have replaced anything that this relies on. Its error must still show.
        explanation = None
    return make_problem(error, place, explanation)


class _Failure:
    def __init__(
        self, error: BaseException, place: Place, frame: FrameType, source: Source
    ) -> None:
        self._error = error
        self._text = str(error)
        self._frame = frame
        self._source = source
        self._outline = Outline(parse_quietly(source.text), source)
        # The innermost node that covers the place.
        self._node: ast.AST = self._outline.tree
        for node in self._outline.parents:
            if not isinstance(node, ast.expr | ast.stmt):
                continue
            if node.lineno <= place["line"] <= (node.end_lineno or 0):
                around = source.place(node)
                if around["from"] <= place["from"] and place["to"] <= around["to"]:
                    self._node = node

    def explain(self) -> Explanation | None:
        if isinstance(self._node, ast.Raise | ast.Assert):
            return None  # The sketch's own words.
        return self._by_code() or self._by_message()

    def _by_message(self) -> Explanation | None:
        for kind, pattern, name in _BY_MESSAGE:
            if isinstance(self._error, kind) and re.match(pattern, self._text[:200]):
                return explain(name)
        return None

    def _by_code(self) -> Explanation | None:
        outline = self._outline
        match self._error, self._node:
            case UnboundLocalError(), ast.Name() as node:
                return explain_unbound_local(outline, node)
            case NameError(), ast.Name() as node:
                return explain_unknown_name(outline, node, self._frame)
            case AttributeError(name=name, obj=owner), ast.Attribute() as node if name == node.attr:
                return explain_attribute(outline, node, owner)
            case ImportError() as error, node:
                return explain_import(outline, node, error)
            case IndexError(), ast.Subscript() as node:
                return self._index_outside(node)
            case KeyError(), ast.Subscript() as node:
                key = reprlib.repr(self._error.args[0])
                return explain("missingKey", key=key, name=self._source.code(node.value))
            case TypeError(), ast.Subscript() as node:
                return self._bad_subscript(node)
            case TypeError(), ast.Call() as node:
                return self._bad_call(node)
            case TypeError(), ast.BinOp() as node if "'NoneType'" in self._text:
                return self._none_operand(node)
            case TypeError(), ast.expr() as node if self._text.startswith("'NoneType' object"):
                is_none = self._peek(node) is None
                return explain("noneValue", code=self._source.code(node)) if is_none else None
            case _:
                return None

    def _index_outside(self, node: ast.Subscript) -> Explanation | None:
        items, index = self._peek_sequence(node.value), self._peek(node.slice)
        if items is None or type(index) is not int:
            return None
        name, count = self._source.code(node.value), len(items)
        if count == 0:
            return explain("indexInEmpty", name=name)
        if -count <= index < count:
            return None  # Something has changed since, as a `finally` can make happen.
        return explain("indexRange", name=name, index=str(index), last=str(count - 1))

    def _bad_subscript(self, node: ast.Subscript) -> Explanation | None:
        source, index = self._source, node.slice
        if self._text.startswith("'NoneType' object"):
            return explain("noneValue", code=source.code(node.value))
        if " indices must be integers" not in self._text:
            return None
        match index:
            case ast.BinOp(left, ast.Div(), right) if type(self._peek(left)) is not float:
                slash = source.text.index("/", source.span(left)[1], source.span(right)[0])
                fix = make_fix(source, "fix.write", "//", (slash, slash + 1, "//"))
                return explain("floatIndex", fix if type(self._peek(right)) is int else None)
            case ast.Tuple([row, column]) if isinstance(node.value, ast.Name | ast.Attribute):
                better = f"{source.code(node.value)}[{source.code(row)}][{source.code(column)}]"
                return explain("pairAsIndex", rewrite(source, node, better))
            case _:
                return None

    def _bad_call(self, node: ast.Call) -> Explanation | None:
        function = node.func
        code = self._source.code(function)
        if "object is not callable" in self._text and not callable(self._peek(function)):
            if isinstance(function, ast.Tuple | ast.List | ast.Constant | ast.BinOp):
                return explain("missingOperator")
            if self._text.startswith("'module'"):
                return explain("calledModule", name=code)
            # `map(5, items)` fails in the same words, though `map` itself is a function.
            is_known = self._peek(function) is not _UNKNOWN
            return explain("notAFunction", name=code) if is_known else None
        if not isinstance(function, ast.Attribute):
            return None
        if "required positional" in self._text and isinstance(self._peek(function.value), type):
            return explain("classAsInstance", name=self._source.code(function.value))
        method = self._outline.methods.get(function.attr)
        if method and f".{method.name}() takes" in self._text and not method.decorator_list:
            has_self = any(each.arg == "self" for each in method.args.args)
            return None if has_self else explain("missingSelf", name=method.name)
        return None

    def _none_operand(self, node: ast.BinOp) -> Explanation | None:
        side = node.left if "'NoneType' and" in self._text else node.right
        if isinstance(side, ast.Call) and isinstance(
            self._outline.definition(side.func), ast.FunctionDef
        ):
            return explain("noneReturned", name=last_word(side.func))
        return explain("noneValue", code=self._source.code(side))

    def _peek(self, node: ast.expr) -> object:
        """The value of an expression, if it can be had without running any of the sketch's code."""
        frame = self._frame
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if not self._is_comprehension_variable(node):
                scopes = (frame.f_locals, frame.f_globals, frame.f_builtins)
                return next((scope[name] for scope in scopes if name in scope), _UNKNOWN)
            case ast.Attribute(owner, name):
                return getattr(self._peek(owner), "__dict__", {}).get(name, _UNKNOWN)
            case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
                first, second = self._peek(left), self._peek(right)
                if type(first) is int and type(second) is int:
                    return first + second if isinstance(operator, ast.Add) else first - second
            case ast.Subscript(owner, index):
                items, position = self._peek_sequence(owner), self._peek(index)
                if items and type(position) is int and -len(items) <= position < len(items):
                    return items[position]
            case ast.Call(args=[argument]) if is_call_of(node, "len"):
                if (items := self._peek_sequence(argument)) is not None:
                    return len(items)
            case _:
                pass
        return _UNKNOWN

    def _peek_sequence(self, node: ast.expr) -> Sequence[object] | None:
        value = self._peek(node)
        return cast("Sequence[object]", value) if type(value) in (list, tuple, str) else None

    def _is_comprehension_variable(self, node: ast.Name) -> bool:
        """Its value is gone by now, and a variable of the same name may have taken its place."""
        return any(
            last_word(target) == node.id
            for each in self._outline.ancestors(node)
            for generator in getattr(each, "generators", [])
            for target in ast.walk(generator.target)
        )
