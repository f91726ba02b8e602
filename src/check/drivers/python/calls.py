# Knight's Travails: calls a program on pairs of squares, and reports what it did.
# The format is in src/check/drivers/README.md.
class KnightsTravailsDriver:
    # Imported here, so that the driver takes none of the names of a program that it is appended to.
    import sys

    # With -c the current folder comes first, where a token.py would hide Python's own.
    sys.path = [folder for folder in sys.path if folder]

    import contextlib
    import inspect
    import io
    import os
    import traceback
    import typing
    import urllib.parse

    MOST_OUTPUT = 5_000_000
    LONGEST_VALUE = 12_000
    MOST_ITEMS = 300
    MOST_VALUES = 20
    PARENTS = ["parent", "previous", "prev", "predecessor"]

    around_call: typing.ContextManager[None] = contextlib.nullcontext()

    class Stop(BaseException):
        """Ends the program where it is, and is no fault of the program's. It may name what the program lacks."""

    class Printed(io.BytesIO):
        def write(self, data: bytes) -> int:  # type: ignore[override]
            if self.tell() > KnightsTravailsDriver.MOST_OUTPUT:
                raise RuntimeError("The call printed more than 5 MB. Is it in an endless loop?")
            return super().write(data)

    def __init__(self) -> None:
        import builtins
        import time

        self.out = self.sys.stdout
        self.printed = self.Printed()
        self.sys.stdout = self.capture = self.io.TextIOWrapper(self.printed, "utf-8", "replace", "\n")
        self.kept: list[object] = []
        self.typed: list[str] | None = None
        vars(builtins).update(input=self.type_line, __knight_keep__=self.keep)
        # A pause is for someone who watches.
        vars(time).update(sleep=lambda _: None)

    def keep(self, value: object) -> object:
        self.kept.append(value)
        return value

    def type_line(self, *_: object) -> str:
        """The next line of input. What came before it is a prompt, and no answer."""
        if not self.typed:
            raise self.Stop("someone to type" if self.typed is None else "")
        self.take_printed()
        return self.typed.pop(0)

    def report(self, head: str, *fields: object) -> None:
        # Only ASCII is printed, which every code page has.
        escaped = (self.urllib.parse.quote(str(field), " [](){},:=>!'\"", errors="replace") for field in fields)
        print("@knight", head, "|".join(escaped), file=self.out, flush=True)

    def is_own(self, file: object) -> bool:
        if not isinstance(file, str) or not self.os.path.isfile(file):
            return False
        return not file.startswith(self.os.path.dirname(self.os.__file__)) and "-packages" not in file

    def explain(self, error: BaseException) -> list[object]:
        """The message, the line, the file, and what the program lacks here."""
        if isinstance(error, self.Stop):
            return ["", "", "", str(error)]
        if isinstance(error, SystemExit) and not error.code:
            return ["", "", "", ""]
        frames = [frame for frame in self.traceback.extract_tb(error.__traceback__)[1:] if self.is_own(frame.filename)]
        place = [frames[-1].lineno, frames[-1].filename] if frames else ["", ""]
        lacks = f"the module {error.name}" if isinstance(error, ModuleNotFoundError) else ""
        return [f"{type(error).__name__}: {error}"[:300], *place, lacks]

    def fields(self, value: object) -> dict[str, typing.Any]:
        if isinstance(value, dict):
            return value
        slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", [])}
        return getattr(value, "__dict__", slots)

    def square(self, value: typing.Any) -> str:
        """The square that a value is or holds, if any."""
        fields = self.fields(value)
        named = [[fields.get(x), fields.get(y)] for x, y in [("x", "y"), ("row", "col"), ("row", "column")]]
        for pair in [value, *named, *fields.values()]:
            if isinstance(pair, (list, tuple)) and len(pair) == 2 and all(type(number) is int for number in pair):
                return f"[{pair[0]}, {pair[1]}]"
        return ""

    def items(self, value: typing.Any) -> list[typing.Any]:
        from collections import abc
        from itertools import islice

        is_series = isinstance(value, (abc.Sequence, abc.Iterator)) and not isinstance(value, (str, bytes))
        return list(islice(value, self.MOST_ITEMS)) if is_series else []

    def show(self, value: object) -> str:
        if items := self.items(value):
            return f"[{', '.join(self.square(item) or str(item) for item in items)}]"
        return "" if value is None else str(value)

    def routes_in(self, value: object, depth: int = 0) -> typing.Iterator[str]:
        """Each list of squares among other data, and the squares that a node's parents lead back through."""
        items = self.items(value)
        if items and all(isinstance(item, str) or self.square(item) for item in items):
            yield self.show(items)
            return
        chain = [value]
        while len(chain) < self.MOST_ITEMS and self.square(chain[0]):
            chain.insert(0, next(filter(None, map(self.fields(chain[0]).get, self.PARENTS)), None))
        if len(chain) > 1:
            yield self.show(chain[1:])
        if depth < 2:
            for part in (items or list(self.fields(value).values()))[: self.MOST_VALUES]:
                yield from self.routes_in(part, depth + 1)

    def take_printed(self) -> str:
        self.capture.flush()
        text = self.printed.getvalue().decode(errors="replace")
        self.printed.seek(0)
        self.printed.truncate()
        return text

    def attempt(self, statements: list[str], file: str, scope: dict[str, typing.Any]) -> list[object]:
        """Runs one call, and gives the fields of its report."""
        self.take_printed()
        self.kept.clear()
        trouble: list[object] = ["", "", "", ""]
        try:
            with self.around_call:
                for statement in statements:
                    exec(compile(statement, file, "exec"), scope)
        except (Exception, SystemExit, self.Stop) as error:
            trouble = self.explain(error)
        try:
            shown = [self.show(value)[: self.LONGEST_VALUE] for value in self.kept if value is not None] or [""]
            routes = [route for value in self.kept for route in self.routes_in(value)]
        except Exception as error:
            # A generator, or a __str__, runs the program's code only now.
            return [self.take_printed(), "", *self.explain(error)]
        values = list(dict.fromkeys(shown + routes))[: self.MOST_VALUES]
        return [self.take_printed(), values[0], *trouble, *values[1:]]

    def takes(self, function: typing.Any, count: int) -> bool:
        try:
            self.inspect.signature(function).bind(*range(count))
        except (TypeError, ValueError):
            return False
        return True

    def is_own_function(self, value: typing.Any) -> bool:
        code = getattr(self.inspect.unwrap(value), "__code__", None) if callable(value) else None
        return self.is_own(getattr(code, "co_filename", None))

    def ways_to_call(self, scope: dict[str, typing.Any]) -> typing.Iterator[tuple[str, str]]:
        """The name of each of the program's functions, with each call of it that its parameters allow."""
        arguments = {2: "{from}, {to}", 4: "{x1}, {y1}, {x2}, {y2}"}
        for name, value in list(scope.items()):
            if name.startswith(("__", "KnightsTravails")):
                continue
            if self.is_own_function(value):
                yield name, ""
                yield from ((name, f"{name}({text})") for count, text in arguments.items() if self.takes(value, count))
            is_class = self.inspect.isclass(value)
            for method in dir(value):
                function = self.inspect.getattr_static(value, method, None)
                is_static = isinstance(function, (staticmethod, classmethod))
                if method.startswith("__") or not (is_static or self.inspect.isfunction(function)):
                    continue
                function = getattr(value, method)
                if not self.is_own_function(function):
                    continue
                yield method, ""
                forms = [(name, count, text) for count, text in arguments.items()]
                if is_class and not is_static:
                    blank = [f"{name}({text})" for count, text in [(0, ""), (1, "8")] if self.takes(value, count)][:1]
                    forms = [(made, count + 1, text) for made in blank for count, text in arguments.items()]
                    if self.takes(value, 1):
                        forms += [(f"{name}({{from}})", 2, "{to}"), (f"{name}({{from}})", 3, arguments[2])]
                    forms += [(f"{name}({text})", 1, "") for count, text in arguments.items() if self.takes(value, count)]
                for owner, count, text in forms:
                    if self.takes(function, count):
                        yield method, f"{owner}.{method}({text})"
