# Follows calls.py. It records each line that a program runs, and its variables.
# The format is in src/check/drivers/README.md.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from calls import KnightsTravailsDriver


class Heap:
    """Numbers the program's objects, and tells of each whenever it has changed."""

    import collections
    import gc
    import itertools
    import operator
    import types

    MOST_ITEMS = 300
    MOST_OBJECTS_PER_STEP = 3000
    LONGEST_STRING = 80
    DEEPEST = 6
    CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)
    OPAQUE = (*CODE, types.GeneratorType, types.FrameType)
    SERIES = {list: "list", tuple: "list", collections.deque: "list", set: "set", frozenset: "set"}

    class Known:
        def __init__(self, number: int, value: object) -> None:
            self.reference = [number]
            # It is kept, so that no other object gets its id.
            self.value = value
            self.sent: "list[Any] | None" = None
            self.within: "list[object] | None" = None

    class DataTypes(dict):  # type: ignore[type-arg]
        def __missing__(self, kind: type) -> bool:
            self[kind] = not issubclass(kind, Heap.OPAQUE)
            return bool(self[kind])

    def __init__(self) -> None:
        self.known: "dict[int, Heap.Known]" = {}
        self.data_types = self.DataTypes()
        self.waiting: "list[Heap.Known]" = []
        self.scanned: "set[int]" = set()
        self.changed: "list[list[Any]]" = []

    def fields(self, value: object) -> "dict[str, object]":
        """Never runs a property, or `__getattr__`."""
        found: "dict[str, object]" = {}
        for owner in type(value).__mro__[:-1]:
            for name, member in vars(owner).items():
                try:
                    if type(member) is self.types.MemberDescriptorType:
                        found[name] = member.__get__(value)
                    elif name == "__dict__" and type(member) is self.types.GetSetDescriptorType:
                        found.update(member.__get__(value))
                except AttributeError:
                    pass
        return {name: held for name, held in found.items() if not issubclass(type(held), self.CODE)}

    def contents(self, value: "Any") -> "tuple[str, int, list[object]]":
        for base, kind in self.SERIES.items():
            if issubclass(type(value), base):
                series: Any = base
                return kind, series.__len__(value), list(self.itertools.islice(series.__iter__(value), self.MOST_ITEMS))
        kind, entries = ("map", value) if issubclass(type(value), dict) else ("object", self.fields(value))
        first = self.itertools.islice(dict.items(entries), self.MOST_ITEMS)
        return kind, dict.__len__(entries), list(self.itertools.chain.from_iterable(first))

    def encode(self, value: "Any", is_deep: bool = False) -> object:
        kind = type(value)
        if kind is int or kind is float:
            return value if abs(value) < 1e15 else {"word": str(value) if kind is float else "a huge number"}
        if kind is str:
            return value[: self.LONGEST_STRING].encode(errors="replace").decode()
        if value is None or kind is bool:
            return {"word": str(value)}
        known = self.known.get(id(value))
        if known is None:
            if not self.data_types[kind]:
                return {"word": kind.__name__}
            known = self.known[id(value)] = self.Known(len(self.known), value)
        if known.sent is None or is_deep:
            self.waiting.append(known)
        return known.reference

    def scan(self, known: "Heap.Known", is_deep: bool) -> bool:
        """Says whether the object itself has changed."""
        kind, size, values = self.contents(known.value)
        entry = [known.reference[0], kind, type(known.value).__name__, size, [self.encode(it, is_deep) for it in values]]
        if entry == known.sent:
            return False
        known.sent = entry
        self.changed.append(entry)
        return True

    def scan_waiting(self, is_deep: bool) -> None:
        for known in self.waiting:
            if id(known) not in self.scanned and len(self.scanned) < self.MOST_OBJECTS_PER_STEP:
                self.scanned.add(id(known))
                self.scan(known, is_deep)
        self.waiting = []

    def all_within(self, value: object) -> "list[object]":
        """What it leads to. That is found in C, and so far sooner than by a scan."""
        found: "list[object]" = []
        level = self.contents(value)[2]
        for _ in range(self.DEEPEST):
            found += level
            if not level or len(found) > self.MOST_OBJECTS_PER_STEP:
                break
            is_data = map(self.data_types.__getitem__, map(type, level))
            level = self.gc.get_referents(*self.itertools.compress(level, is_data))[: self.MOST_OBJECTS_PER_STEP]
        return found

    def read(self, value: object, is_thorough: bool) -> object:
        """A variable's value. What is within it is scanned only if something there must have changed."""
        encoded = self.encode(value)
        known = self.known.get(id(value))
        if known is None:
            return encoded
        before, known.within = known.within, self.all_within(value)
        is_same = before is not None and len(before) == len(known.within) and all(map(self.operator.is_, before, known.within))
        is_deep = is_thorough or not is_same and not self.scan(known, False) and before is not None
        if is_deep:
            self.waiting.append(known)
        self.scan_waiting(is_deep)
        return encoded

    def take_changes(self) -> "list[list[Any]]":
        changed, self.changed = self.changed, []
        self.scanned = set()
        return changed


class Tracer:
    import json
    import sys
    import time

    MOST_PRINTED_PER_STEP = 2000
    STEPS_PER_BATCH = 50
    LINES_BETWEEN_CLOCKS = 256
    NEAREST_FRAMES = 6

    def __init__(self, limits: "dict[str, int]", driver: "KnightsTravailsDriver") -> None:
        self.limits = limits
        self.driver = driver
        self.heap = Heap()
        self.own_files: "dict[str, bool]" = {}
        self.stack: "list[FrameType]" = []
        # The frames of the latest line.
        self.latest: "list[FrameType]" = []
        self.place: "tuple[FrameType, int] | None" = None
        self.last_runs: "dict[tuple[str, int], tuple[int, int, str]]" = {}
        self.steps: "list[dict[str, object]]" = []
        self.lines = self.recorded = self.printed_length = 0
        self.started_at = self.recorded_at = self.now()
        self.is_on = False

    def now(self) -> float:
        return self.time.monotonic() * 1000

    def __enter__(self) -> None:
        self.is_on = True
        self.started_at = self.recorded_at = self.now()
        self.send(begins=True)
        self.sys.settrace(self.enter_frame)

    def __exit__(self, *_: object) -> None:
        self.finish(was_stopped=False)

    def enter_frame(self, frame: "FrameType", _event: str, _value: object) -> "Any":
        code = frame.f_code
        if code.co_filename not in self.own_files:
            self.own_files[code.co_filename] = self.driver.is_own(code.co_filename)
        # A lambda or a comprehension is a part of the line that it is on.
        is_inline = code.co_name.startswith("<") and code.co_name != "<module>"
        if is_inline or not self.own_files[code.co_filename]:
            return None
        self.stack = [*self.stack, frame]
        return self.follow_frame

    def follow_frame(self, frame: "FrameType", event: str, _value: object) -> "Any":
        if event == "return":
            self.stack = self.stack[:-1]
        elif event == "line":
            self.lines += 1
            self.latest = self.stack
            self.last_runs[frame.f_code.co_filename, frame.f_lineno] = (self.lines, len(self.stack) - 1, frame.f_code.co_name)
            place, self.place = self.place, (frame, frame.f_lineno)
            if place != self.place and self.is_recording():
                self.record(frame, len(self.stack) - 1, is_thorough=False)
                self.recorded += 1
                self.recorded_at = self.now()
                if len(self.steps) >= self.STEPS_PER_BATCH:
                    self.send()
            elif self.lines % self.LINES_BETWEEN_CLOCKS == 0:
                self.check_clock()
        return self.follow_frame

    def is_recording(self) -> bool:
        return self.recorded < self.limits["most_lines"] and self.recorded_at - self.started_at < self.limits["recording_time"]

    def check_clock(self) -> None:
        if self.steps:
            self.send()
        if self.now() - self.recorded_at >= self.limits["time_after"]:
            self.finish(was_stopped=True)
            raise self.driver.Stop

    def variables(self, frame: "FrameType") -> "dict[str, object]":
        names = {**frame.f_globals, **frame.f_locals}
        if "self" in names:
            names.update({f"self.{name}": value for name, value in self.heap.fields(names.pop("self")).items()})
        return {name: value for name, value in names.items() if not name.startswith("__") and self.is_data(type(value))}

    def is_data(self, kind: type) -> bool:
        return not issubclass(kind, Heap.CODE) and kind.__module__ not in ("typing", "__future__")

    def record(self, frame: "FrameType", depth: int, is_thorough: bool) -> None:
        variables = [[name, self.heap.read(value, is_thorough)] for name, value in self.variables(frame).items()]
        self.steps.append({
            "file": frame.f_code.co_filename,
            "line": frame.f_lineno or 1,
            "depth": depth,
            "function": frame.f_code.co_name.replace("<module>", ""),
            "variables": variables,
            "objects": self.heap.take_changes(),
            "printed": self.newly_printed(),
        })

    def newly_printed(self) -> str:
        self.driver.capture.flush()
        with self.driver.printed.getbuffer() as printed:
            start = max(self.printed_length, len(printed) - self.MOST_PRINTED_PER_STEP)
            text = ("…" if start > self.printed_length else "") + bytes(printed[start:]).decode(errors="replace")
            self.printed_length = len(printed)
        return text

    def finish(self, was_stopped: bool) -> None:
        """Sends the last moment."""
        self.sys.settrace(None)
        if not self.is_on:
            return
        self.is_on = False
        self.send()
        for depth, frame in list(enumerate(self.latest))[-self.NEAREST_FRAMES :]:
            self.record(frame, depth, is_thorough=True)
        late_lines = [
            [*place, depth, name.replace("<module>", "")] for place, (time, depth, name) in self.last_runs.items() if time * 2 > self.lines
        ]
        self.send(end={"lines": self.lines, "is_whole": self.is_recording(), "was_stopped": was_stopped, "late_lines": late_lines})

    def send(self, **message: object) -> None:
        steps, self.steps = self.steps, []
        print("@trace", self.json.dumps({**message, "steps": steps}, separators=(",", ":")), file=self.driver.out, flush=True)
