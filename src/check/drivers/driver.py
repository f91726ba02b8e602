# Knight's Travails: calls your program on every pair of squares. Paste what this prints into the Test tab.
def _knights_travails() -> None:
    import ast, contextlib, inspect, io, itertools, os, re, sys, traceback, typing  # noqa: E401, I001

    first = 0  # 1 if your squares count from 1
    call = os.environ.get("KNIGHT_CALL", "")  # such as "solve([x1, y1], [x2, y2])", if it is not found
    file, out = os.environ.get("KNIGHT_FILE"), sys.stdout
    scope: dict[str, typing.Any] = {"__name__": "program", "__file__": file} if file else globals()

    class Printed(io.StringIO):
        def write(self, text: str) -> int:
            if self.tell() > 200_000:
                raise RuntimeError("The call printed more than 200 kB.")
            return super().write(text)

    def report(head: str, *fields: object) -> None:
        escaped = (re.sub(r"[%|\n\r]", lambda found: f"%{ord(found[0]):02X}", str(field)) for field in fields)
        print("@knight", head, "|".join(escaped), file=out, flush=True)

    def explain(error: BaseException) -> list[object]:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == (file or __file__)]
        return [f"{type(error).__name__}: {error}"[:300], getattr(error, "lineno", frames[-1].lineno if frames else "")]

    def show(value: typing.Any) -> str:
        if isinstance(value, (list, tuple)):
            return f"[{', '.join(map(show, value))}]"
        return f"[{value.x}, {value.y}]" if hasattr(value, "x") and hasattr(value, "y") else str(value)

    def attempt(written: str, pair: typing.Sequence[int]) -> list[object]:
        try:
            with contextlib.redirect_stdout(Printed()) as printed:
                returned = eval(written, scope, dict(zip(["x1", "y1", "x2", "y2"], pair)))
            return [printed.getvalue(), "" if returned is None else show(returned), "", ""]
        except (Exception, SystemExit) as error:
            return ["", "", *explain(error)]

    def candidates() -> typing.Iterator[tuple[str, str]]:
        own = {name: value for name, value in scope.items() if callable(value) and not name.startswith("_")}
        own = {name: value for name, value in own.items() if getattr(value, "__module__", "") == scope["__name__"]}
        for args in ["[x1, y1], [x2, y2]", "(x1, y1), (x2, y2)", "x1, y1, x2, y2"]:
            for name, value in own.items():
                yield name, f"{name}({args})"
                for method in vars(value) if inspect.isclass(value) else []:
                    if not method.startswith("_"):
                        yield from [(method, f"{name}().{method}({args})"), (method, f"{name}({args}).{method}()")]

    def likelihood(candidate: tuple[str, str]) -> int:
        patterns = [r"^knights?_?(moves|travails?)$", "knight|travail", "path|route|bfs|search|solve", ""]
        return next(rank for rank, pattern in enumerate(patterns) if re.search(pattern, candidate[0], re.I))

    load_error = None
    if file:
        sys.path.insert(0, os.path.dirname(os.path.abspath(file)))
        try:
            with open(file, "rb") as source, contextlib.redirect_stdout(Printed()):
                tree = ast.parse(source.read(), file)
                # The program's own example calls could use up its state before the first test.
                is_example = re.compile(r"\d, \d[\])], [\[(]\d, \d").search
                tree.body = [s for s in tree.body if not (isinstance(s, ast.Expr) and is_example(ast.unparse(s)))]
                exec(compile(tree, file, "exec"), scope)
        except (Exception, SystemExit) as error:
            load_error = explain(error)

    if not call:
        found = sorted(candidates(), key=likelihood)
        for name, written in found:
            report("try", written)
            # A right route from [2,3] to [5,6] settles it. A dump or a wrong route only names the target among others.
            digits = re.sub(r"\D", "", str(attempt(written, [2, 3, 5, 6])[:2]))
            is_plausible = digits != "2356" and "56" in digits and re.search(r"35|44|\d{8}", digits)
            if re.search("23(35|44)56", digits) or is_plausible and likelihood((name, written)) == 0:
                call = written
                break
            if is_plausible:
                call = call or written
        if not call and load_error:
            report("fail", *load_error)
        elif not call and found and likelihood(found[0]) == 0:
            call = found[0][1]
    if call:
        report("call", call)
        asked = [[int(digit) for digit in pair] for pair in os.environ.get("KNIGHT_PAIRS", "").split()]
        for pair in asked if file else itertools.product(range(first, first + 8), repeat=4):
            report(",".join(map(str, pair)), *attempt(call, pair))
    report("done")


_knights_travails()
