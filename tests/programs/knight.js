// A right solution. The tests put bugs into it.
const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

function knightMoves(start, end) {
  const seen = new Set([String(start)]);
  const queue = [[start]];
  while (queue.length > 0) {
    const route = queue.shift();
    const [x, y] = route.at(-1);
    if (x === end[0] && y === end[1]) return route;
    for (const [dx, dy] of JUMPS) {
      const next = [x + dx, y + dy];
      if (next.every((n) => n >= 0 && n < 8) && !seen.has(String(next))) {
        seen.add(String(next));
        queue.push([...route, next]);
      }
    }
  }
}

console.log(knightMoves([0, 0], [3, 3]));
