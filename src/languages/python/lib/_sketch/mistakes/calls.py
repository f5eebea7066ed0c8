"""A function or a class that is named where it should be called."""

import ast
from collections.abc import Iterator

from _sketch.source import Fix, Warning

from .exports import TURTLE_NAMES
from .outline import Outline, last_word
from .wording import make_fix, rewrite, say, warn

_MAKERS = {"turtle.Turtle", "turtle.Pen", "turtle.Screen"}
_QUESTIONS = {"isdown", "isvisible", "isdigit", "isalpha", "isupper", "islower", "isspace"}
_WITHOUT_ARGUMENTS = {
    *("penup", "pu", "up", "pendown", "pd", "down", "hideturtle", "ht", "showturtle", "st"),
    *("begin_fill", "end_fill", "home", "clear", "reset", "stamp", "undo", "update"),
    *("done", "mainloop", "exitonclick", "pop", "popleft", "sort", "reverse", "fog", "show_maze"),
    *_QUESTIONS,
}
_SETTINGS = {"color", "pencolor", "fillcolor", "pensize", "speed", "shape", "bgcolor"}


def find_uncalled(outline: Outline) -> Iterator[Warning]:
    source = outline.source
    for statement in outline.all(ast.Expr):
        node = statement.value
        if _is_function(outline, node) and not outline.is_experiment(node):
            yield _uncalled(outline, node)

    for node in [*outline.all(ast.Name), *outline.all(ast.Attribute)]:
        name = last_word(node)
        if name in _QUESTIONS and outline.is_tested(node) and _is_function(outline, node):
            yield _uncalled(outline, node)

    for assignment in outline.all(ast.Assign):
        target, value = assignment.targets[0], assignment.value
        if outline.origin(value) in _MAKERS and _is_used_as_instance(outline, target):
            message = say("uncalledClass", name=source.code(value))
            yield warn(source, value, message, _add_brackets(outline, value))
        elif isinstance(target, ast.Attribute) and _is_overwritten_setting(outline, target):
            better = f"{source.code(target)}({source.code(value)})"
            message = say("overwrittenFunction", name=target.attr, better=better)
            yield warn(source, assignment, message, rewrite(source, assignment, better))


def _own_function(outline: Outline, node: ast.expr) -> ast.FunctionDef | None:
    is_method = isinstance(node, ast.Attribute)
    found = outline.methods.get(node.attr) if is_method else outline.definition(node)
    return found if isinstance(found, ast.FunctionDef) else None


def _is_function(outline: Outline, node: ast.expr) -> bool:
    if own := _own_function(outline, node):
        return not (isinstance(node, ast.Attribute) and own.decorator_list)  # A property runs.
    if isinstance(node, ast.Name):
        module, _, name = outline.origin(node).partition(".")
        return module in ("turtle", "turtlemaze") and bool(name)
    name = last_word(node)
    is_known = name in TURTLE_NAMES or name in _WITHOUT_ARGUMENTS
    return is_known and not any(
        each.attr == name and isinstance(each.ctx, ast.Store) for each in outline.all(ast.Attribute)
    )


def _uncalled(outline: Outline, node: ast.expr) -> Warning:
    needs_nothing = last_word(node) in _WITHOUT_ARGUMENTS
    if own := _own_function(outline, node):
        required = len(own.args.posonlyargs) + len(own.args.args) - len(own.args.defaults)
        needs_nothing = required <= isinstance(node, ast.Attribute)
    message = say("uncalled", name=outline.source.code(node))
    return warn(
        outline.source, node, message, _add_brackets(outline, node) if needs_nothing else None
    )


def _add_brackets(outline: Outline, node: ast.expr) -> Fix:
    _, end = outline.source.span(node)
    return make_fix(outline.source, "fix.add", "()", (end, end, "()"))


def _is_used_as_instance(outline: Outline, target: ast.expr) -> bool:
    """As opposed to another name for the class, which is called, extended or passed on."""
    name = last_word(target)
    if not name or outline.calls[name]:
        return False
    attributes = outline.all(ast.Attribute)
    uses = [each for each in [*outline.all(ast.Name), *attributes] if last_word(each) == name]
    if len(uses) == 1:
        return name.islower()
    return name.islower() and any(
        each.attr in TURTLE_NAMES and _is_given(outline, each.value, name) for each in attributes
    )


def _is_given(outline: Outline, node: ast.expr, name: str) -> bool:
    """Whether it is that name, or a parameter of a function which is called with that name."""
    if last_word(node) == name:
        return True
    parameter = outline.definition(node)
    function = parameter and outline.scopes[parameter]
    if not isinstance(function, ast.FunctionDef) or parameter not in function.args.args:
        return False
    return any(
        each is parameter and last_word(argument) == name
        for call in outline.calls[function.name]
        for each, argument in zip(function.args.args, call.args, strict=False)
    )


def _is_overwritten_setting(outline: Outline, target: ast.Attribute) -> bool:
    """`t.speed = 0`, unless the sketch reads it back, as it would an attribute of its own."""
    if target.attr not in _SETTINGS:
        return False
    made = outline.value(target.value)
    is_turtle = isinstance(made, ast.Call) and outline.origin(made.func) in _MAKERS
    return (is_turtle or outline.origin(target.value) == "turtle") and not any(
        each.attr == target.attr
        and isinstance(each.ctx, ast.Load)
        and getattr(outline.parents[each], "func", None) is not each
        for each in outline.all(ast.Attribute)
    )
