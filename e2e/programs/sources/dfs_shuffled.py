import random

random.seed(7)
rows, cols = map(int, input().split())
floor = {}
for r in range(rows):
    for c, ch in enumerate(input()):
        if ch != '#':
            floor[r, c] = ch

stack = [cell for cell in floor if floor[cell] == 'A']
been = set(stack)
print('visit %d %d' % stack[0])
while stack and floor[stack[-1]] != 'B':
    r, c = stack[-1]
    options = [p for p in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] if p in floor and p not in been]
    if options:
        step = random.choice(options)
        print('visit %d %d' % step)
        been.add(step)
        stack.append(step)
    else:
        stack.pop()

print('path ' + ' '.join(f'({r},{c})' for r, c in stack) if stack else 'no path')
