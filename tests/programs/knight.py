"""A right solution. The tests put bugs into it."""

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(start, end):
    routes = {tuple(start): [tuple(start)]}
    queue = [tuple(start)]
    for x, y in queue:
        for dx, dy in JUMPS:
            square = (x + dx, y + dy)
            if 0 <= min(square) and max(square) < 8 and square not in routes:
                routes[square] = [*routes[x, y], square]
                queue.append(square)
    return routes[tuple(end)]


print(knight_moves([0, 0], [3, 3]))
