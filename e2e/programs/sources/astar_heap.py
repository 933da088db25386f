from heapq import heappop, heappush
from itertools import count

height, width = map(int, input().split())
tiles = {(r, c): ch for r in range(height) for c, ch in enumerate(input()) if ch != '#'}
start = next(p for p in tiles if tiles[p] == 'A')
goal = next(p for p in tiles if tiles[p] == 'B')


def h(p):
    return abs(p[0] - goal[0]) + abs(p[1] - goal[1])


def a_star():
    ticket = count()
    open_set = [(h(start), next(ticket), start)]
    g, came_from, closed = {start: 0}, {}, set()
    while open_set:
        _, _, current = heappop(open_set)
        if current in closed:
            continue
        closed.add(current)
        print('expand', current)
        if current == goal:
            path = [current]
            while current in came_from:
                current = came_from[current]
                path.insert(0, current)
            return path
        for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
            p = (current[0] + dr, current[1] + dc)
            if p not in tiles or p in closed:
                continue
            tentative = g[current] + (1 if tiles[p] in 'AB' else int(tiles[p]))
            if p not in g or tentative < g[p]:
                g[p], came_from[p] = tentative, current
                heappush(open_set, (tentative + h(p), next(ticket), p))


print('Path:', a_star())
