from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
for r in range(rows):
    for c in range(cols):
        if grid[r][c] == 'A':
            start = (r, c)
        if grid[r][c] == 'B':
            goal = (r, c)

parent = {start: None}
queue = deque([start])
while queue:
    r, c = queue.popleft()
    print('visit', r, c)
    if (r, c) == goal:
        break
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] != '#':
            if (nr, nc) not in parent:
                parent[(nr, nc)] = (r, c)
                queue.append((nr, nc))

if goal in parent:
    path = []
    cell = goal
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    print('path', ' '.join('(%d,%d)' % cell for cell in reversed(path)))
else:
    print('no path')
