"""Runs a student's program as `python3 program.py` would."""

import ast
import linecache
import os
import signal
import sys
import threading
import time
import traceback
import types

FILE = "program.py"
CPYTHON_RECURSION_LIMIT = 1000
DRIVER_FRAMES = 2

program = None


def load(source):
    """Compiles the program and imports its modules, once for all of its runs."""
    global program
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    try:
        program = compile(source, FILE, "exec")
        nodes = list(ast.walk(ast.parse(source)))
    except Exception as error:
        program = error
        return
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    for name in names:
        try:
            __import__(name)
        except BaseException:
            pass  # The program meets the same error at its own line.


def run():
    """Leaves through `leave`, with the exit status and the line of an error."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    sys.argv = [FILE]
    if "random" in sys.modules:
        sys.modules["random"].seed()
    try:
        if isinstance(program, Exception):
            raise program
        exec(program, vars(main))
    except SystemExit as request:
        if not isinstance(request.code, (int, type(None))):
            print(request.code, file=sys.__stderr__)
        leave(1 if request.code else 0)
    except BaseException as error:
        leave(1, report(error))
    leave(0)


def report(error):
    sys.setrecursionlimit(CPYTHON_RECURSION_LIMIT)
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    if isinstance(error, ModuleNotFoundError):
        error = ModuleNotFoundError(
            f"Clew cannot import '{error.name}'. A program here is one file, and has only the standard library."
        ).with_traceback(error.__traceback__)
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != FILE:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-20, file=sys.__stderr__)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    return lines[-1] if lines else None


def leave(status, line=None):
    """Unlike an exception, this cannot be caught by the program."""
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except Exception:
            pass  # Closed, or interrupted in the middle of a write.
    if line:
        with open("/tmp/line", "w") as file:
            file.write(str(line))
    os._exit(status)


def sleep(seconds):
    """Pyodide's own cannot be interrupted."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


time.sleep = sleep

# The worker interrupts a program that is out of time, or prints too much.
signal.signal(signal.SIGINT, lambda number, frame: leave(1))
sys.setrecursionlimit(CPYTHON_RECURSION_LIMIT + DRIVER_FRAMES)

# There are no threads here, and a solver starts one only to get a larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
