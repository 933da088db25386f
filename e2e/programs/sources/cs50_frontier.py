import sys


class Node:
    def __init__(self, state, parent):
        self.state = state
        self.parent = parent


class StackFrontier:
    def __init__(self):
        self.nodes = []

    def add(self, node):
        self.nodes.append(node)

    def holds(self, state):
        return any(node.state == state for node in self.nodes)

    def remove(self):
        return self.nodes.pop()


class QueueFrontier(StackFrontier):
    def remove(self):
        return self.nodes.pop(0)


with open(sys.argv[1]) as f:
    lines = f.read().splitlines()
squares = {(i, j): ch for i, line in enumerate(lines) for j, ch in enumerate(line) if ch != '#'}

print('Solving...')
frontier = QueueFrontier()
frontier.add(Node(next(s for s in squares if squares[s] == 'A'), None))
explored = set()
while frontier.nodes:
    node = frontier.remove()
    explored.add(node.state)
    print('Exploring', node.state)
    if squares[node.state] == 'B':
        cells = []
        while node.parent is not None:
            cells.append(node.state)
            node = node.parent
        print('States Explored:', len(explored))
        print('Solution:', cells[::-1])
        break
    row, col = node.state
    for state in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        if state in squares and state not in explored and not frontier.holds(state):
            frontier.add(Node(state, node))
else:
    print('no solution')
