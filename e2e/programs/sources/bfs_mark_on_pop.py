from collections import deque


class Solver:
    def __init__(self):
        self.height, self.width = map(int, input().split())
        self.cells = [input().strip() for _ in range(self.height)]

    def neighbours(self, row, col):
        around = [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]
        return [(r, c) for r, c in around
                if 0 <= r < self.height and 0 <= c < self.width and self.cells[r][c] != '#']

    def solve(self):
        start = divmod(''.join(self.cells).index('A'), self.width)
        frontier = deque([(start, [start])])
        visited = set()
        while frontier:
            cell, route = frontier.popleft()
            if cell in visited: continue
            visited.add(cell)
            print(f'Visiting {cell}')
            if self.cells[cell[0]][cell[1]] == 'B':
                return route
            for other in self.neighbours(*cell):
                if other not in visited:
                    frontier.append((other, route + [other]))
        return []


route = Solver().solve()
print('Path: ' + ' -> '.join(map(str, route)) if route else 'There is no path')
