"""Stands in for the Tk canvas and window that programs reach through a turtle's screen."""

from collections.abc import Callable
from typing import Self

from _engine import call
from _sketch.engine import FUNCTIONS, SCREEN

# These only arrange the window on a desktop, so the drawing is the same without them.
IGNORED = """attributes deiconify destroy focus_force focus_set geometry iconbitmap lift
    mainloop maxsize minsize overrideredirect protocol quit resizable state title update_idletasks
    withdraw wm_attributes wm_title""".split()
WARNINGS = {
    **dict.fromkeys(("after", "bind", "bind_all"), "turtle.noEvents"),
    "postscript": "turtle.notSaved",
}
SCREEN_COMMANDS = {
    **dict.fromkeys(("winfo_width", "winfo_screenwidth"), "window_width"),
    **dict.fromkeys(("winfo_height", "winfo_screenheight"), "window_height"),
    "update": "update",
}


class Window:
    def winfo_toplevel(self) -> Self:
        return self

    master = _root = _rootwindow = _canvas = property(winfo_toplevel)

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("_"):
            return object.__getattribute__(self, name)

        def method(*_args: object, **_keywords: object) -> object:
            if name in SCREEN_COMMANDS:
                return call(SCREEN, SCREEN_COMMANDS[name])
            if name in WARNINGS:
                return call(FUNCTIONS, "warnOnce", WARNINGS[name], name)
            if name in IGNORED:
                return None
            # The rest may draw, and a picture that lacks a part must not pass for a whole one.
            return call(FUNCTIONS, "refuse", "turtle.unavailable", name)

        return method

    def __repr__(self) -> str:
        return "<Window>"
