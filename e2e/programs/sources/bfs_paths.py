import sys


def find(maze, letter):
    for i, row in enumerate(maze):
        if letter in row:
            return i, row.index(letter)


def shortest_path(maze):
    start, end = find(maze, 'A'), find(maze, 'B')
    todo = [[start]]
    seen = {start}
    while todo:
        path = todo.pop(0)
        i, j = path[-1]
        if (i, j) == end:
            return path
        for a, b in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
            if a < 0 or b < 0 or a >= len(maze) or b >= len(maze[0]):
                continue
            if maze[a][b] == '#' or (a, b) in seen:
                continue
            seen.add((a, b))
            todo.append(path + [(a, b)])
    return None


result = shortest_path(sys.stdin.read().split()[2:])
if result:
    print('Shortest path:', result)
    print('Length:', len(result) - 1)
else:
    print('No path found.')
