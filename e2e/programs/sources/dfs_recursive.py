import sys
sys.setrecursionlimit(100000)

R, C = map(int, input().split())
maze = [input() for _ in range(R)]
seen = [[False] * C for _ in range(R)]
path = []


def dfs(r, c):
    if r < 0 or r >= R or c < 0 or c >= C:
        return False
    if maze[r][c] == '#' or seen[r][c]:
        return False
    seen[r][c] = True
    print('visit', r, c)
    path.append((r, c))
    if maze[r][c] == 'B':
        return True
    if dfs(r + 1, c) or dfs(r, c + 1) or dfs(r - 1, c) or dfs(r, c - 1):
        return True
    path.pop()
    return False


if dfs(*divmod(''.join(maze).find('A'), C)):
    print('path', *path)
else:
    print('no path')
