"""Speaks Parlour's protocol for a file that was written for another referee.

Parlour runs this text followed by that of one adapter, which calls serve().
"""
import os
import sys

# No file of the current folder may take the place of a module that is imported below.
sys.path[:] = [folder for folder in sys.path if folder]
sys.dont_write_bytecode = True

import operator
import traceback
import types
from typing import Any, Callable, Dict, NamedTuple, NoReturn, Optional, TextIO


class Answer(NamedTuple):
    """What the bot's function returned, and the move that is, if it is one."""

    returned: object
    move: Optional[int]


# An adapter is given the bot's global names, the position, and the request's keys.
Adapter = Callable[[Dict[str, Any], str, Dict[str, str]], Answer]


def whole_number(value: Any, bound: int) -> Optional[int]:
    """The value if it is a whole number from 0 to just under the bound. NumPy's count too."""
    try:
        number = operator.index(value)
    except TypeError:
        return None
    return number if 0 <= number < bound else None


def load(path: str) -> Dict[str, Any]:
    """Runs the bot's file as a module, and returns its global names."""
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    module = types.ModuleType("submission")
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), vars(module))
    return vars(module)


def crash(error: Exception) -> NoReturn:
    """Ends with a traceback that has only the bot's own lines."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == "<string>":
        frames = frames.tb_next
    sys.stdout.flush()
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)


def converse(adapter: Adapter, requests: TextIO, parlour: TextIO) -> None:
    names = load(sys.argv.pop())
    for request in requests:
        _, position, moves, *pairs = request.split()
        answer = adapter(names, position, dict(pair.split("=", 1) for pair in pairs))
        sys.stdout.flush()
        returned = "returned " + " ".join(repr(answer.returned).split())[:50]
        if str(answer.move) in moves.split(","):
            print(f"# {returned}\n{answer.move}", file=parlour, flush=True)
        else:
            print(returned, file=parlour, flush=True)


def serve(adapter: Adapter) -> None:
    """Keeps the real input and output for Parlour. The bot reads nothing, and prints to stderr."""
    requests = open(os.dup(0), encoding="utf-8")
    parlour = open(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.reconfigure(errors="replace")
    try:
        converse(adapter, requests, parlour)
    except Exception as error:
        crash(error)
