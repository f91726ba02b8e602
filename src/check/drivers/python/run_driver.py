"""Runs a driver in Pyodide, as `python -c` would, and then undoes what it changed."""
import importlib.machinery
import io
import os
import subprocess
import sys

sys.dont_write_bytecode = True

# A browser starts no commands. A program calls these to clear the screen.
vars(subprocess).update(run=lambda *_, **__: subprocess.CompletedProcess([], 0), call=lambda *_, **__: 0)


def run_driver(driver: str, standard_input: str, folder: str) -> None:
    loader = importlib.machinery.SourceFileLoader
    path = list(sys.path)
    modules = dict(sys.modules)
    os.chdir(folder)
    sys.stdin = io.StringIO(standard_input)
    exec(compile(driver, "<string>", "exec"), {"__name__": "__main__"})

    sys.stdout = sys.__stdout__
    sys.path = path
    if "get_code" in vars(loader):
        del loader.get_code
    # The standard library's modules stay, since they are slow to load.
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith("/program/"):
            del sys.modules[name]
    sys.modules.update(modules)
