# Follows calls.py and tracing.py. It loads a program and carries out the job on standard input, which program/run/job.rs writes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from calls import KnightsTravailsDriver
    from tracing import Tracer


class Launch:
    def __init__(self) -> None:
        import builtins
        import importlib.machinery
        import json
        import os
        import sys

        self.job = json.load(sys.stdin)
        self.driver = KnightsTravailsDriver()
        if self.job["trace"]:
            self.driver.around_call = Tracer(self.job["trace"], self.driver)
        self.scope: dict[str, Any] = {}
        self.example_scope: dict[str, Any] | None = None
        # The program takes this module's name, which must not be the end of it.
        self.own_module = sys.modules["__main__"]
        vars(builtins).update(__knight_example__=self.reach_example, __knight_run__=self.run_whole)
        vars(builtins).update(__knight_call__=self.run_call)

        loader: Any = importlib.machinery.SourceFileLoader
        compile_file = loader.get_code
        sources = self.job["sources"]

        def compile_edited(loader: "Any", name: str) -> "Any":
            path = os.path.normpath(loader.path)
            return compile(sources[path], path, "exec") if path in sources else compile_file(loader, name)

        loader.get_code = compile_edited

        folder = os.path.dirname(self.job["entry"])
        sys.path.insert(0, folder)
        sys.path.append(os.path.dirname(folder))
        sys.argv = [self.job["entry"]]
        # The program's own queue.py must not lose to one that the driver imported.
        for path in sources:
            if os.path.dirname(path) == folder and not path.endswith("__main__.py"):
                sys.modules.pop(os.path.basename(path).removesuffix(".py"), None)

    def reach_example(self, global_names: "dict[str, Any]", local_names: "dict[str, Any]") -> None:
        if self.example_scope is None:
            self.example_scope = global_names if local_names is global_names else {**global_names, **local_names}
        raise self.driver.Stop

    def start_afresh(self, is_main: bool) -> None:
        import os
        import sys
        import types

        for name, loaded in list(sys.modules.items()):
            if self.driver.is_own(getattr(loaded, "__dict__", {}).get("__file__")):
                del sys.modules[name]
        entry = self.job["entry"]
        module = types.ModuleType("__main__" if is_main else "__program__")
        module.__file__ = entry
        module.__package__ = os.path.basename(os.path.dirname(entry))
        sys.modules[module.__name__] = module
        self.scope = vars(module)
        self.example_scope = None
        exec(compile(self.job["sources"][entry], entry, "exec"), self.scope)

    def run_whole(self, typed: list[str], arguments: list[str]) -> None:
        """Runs the program as a command, with these lines of input and these arguments."""
        import sys

        self.driver.typed = typed
        sys.argv[1:] = arguments
        try:
            self.start_afresh(is_main=True)
        finally:
            self.driver.typed = None
            sys.argv[1:] = []

    def run_call(self, code: str, scope: "dict[str, Any]") -> None:
        """Runs a call of one or more statements, and keeps the value of the last."""
        import ast

        tree = ast.parse(code, "<call>")
        last = tree.body[-1]
        if isinstance(last, (ast.Expr, ast.Assign)):
            last.value = ast.Call(ast.Name("__knight_keep__", ast.Load()), [last.value], [])
        exec(compile(ast.fix_missing_locations(tree), "<call>", "exec"), scope)

    def load(self) -> None:
        """Runs the program to its end, or to its example."""
        try:
            self.start_afresh(self.job["is_main"])
        except (Exception, SystemExit, self.driver.Stop) as error:
            trouble = self.driver.explain(error)
            if any(trouble):
                self.driver.report("fail", *trouble)

    def ask(self, statements: list[str]) -> None:
        example_file = self.job["example_file"]
        for place, values in enumerate(self.job["pairs"]):
            if place == 0 or self.job["is_each_afresh"]:
                self.load()
                if example_file and self.example_scope is None:
                    return
                self.driver.report("ready")
            filled = statements
            for placeholder, value in zip(self.job["placeholders"], values):
                filled = [statement.replace(placeholder, value) for statement in filled]
            fields = self.driver.attempt(filled, example_file or "<call>", self.example_scope or self.scope)
            self.driver.report(",".join(values[:4]), *fields)

    def run(self) -> None:
        if self.job["runs_whole"]:
            self.driver.report("ready")
            self.driver.report(",".join(self.job["pairs"][0]), *self.driver.attempt(["__knight_run__([], [])"], "<call>", {}))
        elif not self.job["calls"]:
            self.load()
            for name, call in self.driver.ways_to_call(self.scope):
                self.driver.report("has", name, call)
        for statements in self.job["calls"]:
            self.ask(statements)
        self.driver.report("done")


Launch().run()
