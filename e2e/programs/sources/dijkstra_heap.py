import heapq

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
start, goal = (divmod(''.join(grid).index(ch), cols) for ch in 'AB')


def cost(r, c):
    return int(grid[r][c]) if grid[r][c].isdigit() else 1


dist = {start: 0}
prev = {}
heap = [(0, start)]
while heap:
    d, (r, c) = heapq.heappop(heap)
    if d > dist[r, c]:
        continue
    print('visit', r, c)
    if (r, c) == goal:
        break
    for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] != '#':
            nd = d + cost(nr, nc)
            if nd < dist.get((nr, nc), float('inf')):
                dist[nr, nc] = nd
                prev[nr, nc] = (r, c)
                heapq.heappush(heap, (nd, (nr, nc)))

if goal in dist:
    print('Total cost:', dist[goal])
    path = [goal]
    while path[-1] != start:
        path.append(prev[path[-1]])
    print('path', *path[::-1])
else:
    print('no path')
