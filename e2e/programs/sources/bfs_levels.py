MOVES = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}

n, m = [int(word) for word in input('Enter the size: ').split()]
print('Enter the maze:')
maze = [list(input()) for _ in range(n)]
where = {maze[i][j]: (i, j) for i in range(n) for j in range(m)}

how = {where['A']: ''}
level = [where['A']]
depth = 0
while level and where['B'] not in how:
    print(f'DEBUG depth={depth} size={len(level)}')
    following = []
    for i, j in level:
        for letter, (di, dj) in MOVES.items():
            y, x = i + di, j + dj
            if y in range(n) and x in range(m) and maze[y][x] != '#' and (y, x) not in how:
                how[y, x] = how[i, j] + letter
                following.append((y, x))
    level = following
    depth += 1

print('Moves: ' + how[where['B']] if where['B'] in how else 'IMPOSSIBLE')
