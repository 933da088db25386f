m, n = map(int, input('请输入迷宫的行数和列数：').split())
print('请输入迷宫：')
maze = [[1] * (n + 2)] + [[1] + list(map(int, input().split())) + [1] for _ in range(m)] + [[1] * (n + 2)]
# 东、南、西、北
DIRECTIONS = {1: (0, 1), 2: (1, 0), 3: (0, -1), 4: (-1, 0)}

stack = [[1, 1, 0]]
maze[1][1] = 2
print('访问 (1,1)')
while stack and stack[-1][:2] != [m, n]:
    top = stack[-1]
    if top[2] == 4:
        stack.pop()
        continue
    top[2] += 1
    i, j = top[0] + DIRECTIONS[top[2]][0], top[1] + DIRECTIONS[top[2]][1]
    if maze[i][j] == 0:
        maze[i][j] = 2
        print(f'访问 ({i},{j})')
        stack.append([i, j, 0])

if stack:
    print('迷宫路径为：' + ' '.join(f'({i},{j},{d})' for i, j, d in stack))
else:
    print('没有通路！')
