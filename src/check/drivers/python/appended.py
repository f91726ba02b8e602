# Follows calls.py, at the end of the program. Paste what it prints into the Test tab.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from calls import KnightsTravailsDriver


def _knights_travails() -> None:
    first = 0  # 1 if your squares count from 1
    call = ""  # such as "solve([x1, y1], [x2, y2])", if it is not found

    import itertools
    import re

    driver = KnightsTravailsDriver()

    def attempt(call: str, pair: tuple[int, ...]) -> list[object]:
        return driver.attempt([f"__knight_keep__((lambda x1, y1, x2, y2: {call})(*{pair}))"], "<call>", globals())

    def gives_route(call: str) -> bool:
        digits = re.sub(r"\D", "", str(attempt(call, (2, 3, 5, 6))))
        return re.search("23(35|44)56|56(35|44)23|23(..){2,}56", digits) is not None

    ways = sorted(driver.ways_to_call(globals()), key=lambda way: "knight" not in way[0].lower())
    numbers = {name: name for name in ["x1", "y1", "x2", "y2"]}
    shapes = [{"from": "(x1, y1)", "to": "(x2, y2)"}, {"from": "[x1, y1]", "to": "[x2, y2]"}]
    guesses = (way.format(**numbers, **shape) for _, way in ways if way for shape in shapes)
    call = call or next(filter(gives_route, guesses), "")
    if call:
        driver.report("call", call)
        for pair in itertools.product(range(first, first + 8), repeat=4):
            driver.report(",".join(map(str, pair)), *attempt(call, pair))
    driver.report("done")


_knights_travails()
