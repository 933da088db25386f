from collections import deque

WHITE, GRAY, BLACK = range(3)
rows, cols = map(int, input().split())
text = ''.join(input() for _ in range(rows))
V = [v for v in range(rows * cols) if text[v] != '#']


def adjacent(u):
    r, c = divmod(u, cols)
    sides = [(u - cols, r > 0), (u - 1, c > 0), (u + 1, c < cols - 1), (u + cols, r < rows - 1)]
    return [v for v, inside in sides if inside and text[v] != '#']


s, t = text.index('A'), text.index('B')
color = {v: WHITE for v in V}
pi = {v: None for v in V}
color[s] = GRAY
Q = deque([s])
while Q:
    u = Q.popleft()
    print('visit', *divmod(u, cols))
    for v in adjacent(u):
        if color[v] == WHITE:
            color[v] = GRAY
            pi[v] = u
            Q.append(v)
    color[u] = BLACK

if pi[t] is None:
    print('no path from s to t exists')
else:
    path = []
    while t is not None:
        path.append(divmod(t, cols))
        t = pi[t]
    print('path', *reversed(path))
