from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]

def ride(start, goal):
    line, met = deque([[start]]), {start}
    while line:
        trail = line.popleft()
        x, y = trail[-1]
        if (x, y) == goal:
            return trail
        for dx, dy in JUMPS:
            step = (x + dx, y + dy)
            if 0 <= min(step) and max(step) < 8 and step not in met:
                met.add(step)
                line.append(trail + [step])

print(ride((0, 0), (3, 3)))
