# Follows calls.py, at the end of the program. Open what it prints in the Test tab.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from calls import KnightsTravailsDriver


def _knights_travails() -> None:
    first: "int | None" = None  # 0 or 1, if it mistakes what your squares count from
    call = ""  # such as "solve([x1, y1], [x2, y2])", if it is not found

    import itertools
    import os
    import re
    import signal

    driver = KnightsTravailsDriver()
    asked = ""

    def interrupt(*_: object) -> None:
        driver.report("interrupted", asked)
        os._exit(130)

    def attempt(call: str, pair: tuple[int, ...]) -> list[object]:
        nonlocal asked
        asked = ",".join(map(str, pair))
        return driver.attempt([f"__knight_keep__((lambda x1, y1, x2, y2: {call})(*{pair}))"], "<call>", globals())

    def gives(call: str, pair: tuple[int, ...], digits: str) -> bool:
        return re.search(digits, re.sub(r"\D", "", str(attempt(call, pair)))) is not None

    def gives_route(call: str) -> bool:
        return gives(call, (2, 3, 5, 6), "23(35|44)56|56(35|44)23|23(..){2,}56")

    def has_example_from_zero() -> bool:
        with open(__file__, errors="replace") as program:
            examples = re.findall(r"[(\[] *(\d), *(\d) *[)\]], *[(\[] *(\d), *(\d) *[)\]] *\)", program.read())
        return any("0" in numbers for numbers in examples)

    def counts_from_one(call: str) -> bool:
        """Whether it keeps off the edges numbered 0, and reaches (8, 8)."""
        return not gives(call, (1, 1, 2, 2), "11(03|30)22|22(03|30)11") and gives(call, (7, 6, 8, 8), "76(..)*88|88(..)*76")

    # The program may catch KeyboardInterrupt.
    signal.signal(signal.SIGINT, interrupt)
    ways = sorted(driver.ways_to_call(globals()), key=lambda way: "knight" not in way[0].lower())
    numbers = {name: name for name in ["x1", "y1", "x2", "y2"]}
    shapes = [{"from": "(x1, y1)", "to": "(x2, y2)"}, {"from": "[x1, y1]", "to": "[x2, y2]"}]
    guesses = (way.format(**numbers, **shape) for _, way in ways if way for shape in shapes)
    call = call or next(filter(gives_route, guesses), "")
    if call:
        driver.report("call", call)
        if first is None:
            first = int(not has_example_from_zero() and counts_from_one(call))
        pairs = list(itertools.product(range(first, first + 8), repeat=4))
        for step in range(1, len(pairs) + 1):
            # This stride spreads any beginning of the run over the board.
            pair = pairs[step * 2531 % len(pairs)]
            driver.report(",".join(map(str, pair)), *attempt(call, pair))
    driver.report("done")


_knights_travails()
