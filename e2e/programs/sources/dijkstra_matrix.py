import sys

numbers = iter(map(int, sys.stdin.read().split()))
n, m = next(numbers), next(numbers)
weight = {(i, j): next(numbers) for i in range(n) for j in range(m)}
source = (next(numbers), next(numbers))
target = (next(numbers), next(numbers))

waiting = {source: (0, [source])}
done = set()
while waiting:
    u = min(waiting, key=lambda v: waiting[v][0])
    total, way = waiting.pop(u)
    done.add(u)
    if u == target:
        print('cost =', total)
        print(way)
        break
    for v in [(u[0] + 1, u[1]), (u[0] - 1, u[1]), (u[0], u[1] + 1), (u[0], u[1] - 1)]:
        if weight.get(v, 0) > 0 and v not in done:
            if v not in waiting or total + weight[v] < waiting[v][0]:
                waiting[v] = (total + weight[v], way + [v])
else:
    print(-1)
