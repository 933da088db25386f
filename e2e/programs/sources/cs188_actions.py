height, width = map(int, input().split())
layout = [input() for _ in range(height)][::-1]
ACTIONS = [('North', 0, 1), ('South', 0, -1), ('East', 1, 0), ('West', -1, 0)]


def successors(state):
    for action, dx, dy in ACTIONS:
        x, y = state[0] + dx, state[1] + dy
        if 0 <= x < width and 0 <= y < height and layout[y][x] != '#':
            yield (x, y), action


def depth_first_search(start):
    fringe = [(start, [])]
    closed = set()
    while fringe:
        state, actions = fringe.pop()
        if layout[state[1]][state[0]] == 'B':
            return actions
        if state not in closed:
            closed.add(state)
            print('Expanding', state)
            for successor, action in successors(state):
                fringe.append((successor, actions + [action]))


plan = depth_first_search(next((row.index('A'), y) for y, row in enumerate(layout) if 'A' in row))
print('No path' if plan is None else f'Path: {plan}')
