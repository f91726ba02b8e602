from __future__ import annotations
from collections import deque
from dataclasses import dataclass

@dataclass
class Node:
    square: tuple
    parent: Node | None = None

def knight_moves(start, end):
    queue, seen = deque([Node(tuple(start))]), {tuple(start)}
    while queue:
        node = queue.popleft()
        if node.square == tuple(end):
            path = []
            while node:
                path.append(node.square)
                node = node.parent
            return path[::-1]
        for dx, dy in [(1,2),(2,1),(2,-1),(1,-2),(-1,-2),(-2,-1),(-2,1),(-1,2)]:
            s = (node.square[0]+dx, node.square[1]+dy)
            if 0 <= min(s) and max(s) < 8 and s not in seen:
                seen.add(s)
                queue.append(Node(s, node))

if __name__ == "__main__":
    print(knight_moves([0, 0], [3, 3]))
