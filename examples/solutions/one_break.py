"""Baekjoon 2206, with a classic fault: its marks forget whether the break has been used."""

from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]

queue = deque([(0, 0, 0, 1)])
seen = {(0, 0)}
answer = -1
while queue:
    row, col, broken, cells = queue.popleft()
    if (row, col) == (rows - 1, cols - 1):
        answer = cells
        break
    for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
        if 0 <= r < rows and 0 <= c < cols:
            used = broken + int(grid[r][c])
            if used <= 1 and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, used, cells + 1))
print(answer)
