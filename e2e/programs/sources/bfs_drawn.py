import sys
from collections import deque

maze = [list(line) for line in sys.stdin.read().splitlines()[1:]]
H, W = len(maze), len(maze[0])
places = {maze[y][x]: (y, x) for y in range(H) for x in range(W)}
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))

dist = {places['A']: 0}
q = deque(dist)
while q:
    y, x = q.popleft()
    for dy, dx in STEPS:
        if 0 <= y + dy < H and 0 <= x + dx < W and maze[y + dy][x + dx] != '#' and (y + dy, x + dx) not in dist:
            dist[y + dy, x + dx] = dist[y, x] + 1
            q.append((y + dy, x + dx))

if places['B'] not in dist:
    print('No solution')
    sys.exit()
y, x = places['B']
while dist[y, x] > 1:
    y, x = next((y + dy, x + dx) for dy, dx in STEPS if dist.get((y + dy, x + dx)) == dist[y, x] - 1)
    maze[y][x] = '*'
print('Solved!')
for row in maze:
    print(''.join(row))
