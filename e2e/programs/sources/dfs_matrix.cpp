#include <cstdio>
#include <vector>
using namespace std;

int n, m, sx, sy, ex, ey;
vector<vector<int>> a;
vector<pair<int, int>> path;

bool dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || a[x][y] != 0) return false;
    a[x][y] = 2;
    path.push_back({x, y});
    if (x == ex && y == ey) return true;
    if (dfs(x, y + 1) || dfs(x + 1, y) || dfs(x, y - 1) || dfs(x - 1, y)) return true;
    path.pop_back();
    return false;
}

int main() {
    scanf("%d %d", &n, &m);
    a.assign(n, vector<int>(m));
    for (auto &row : a)
        for (int &v : row) scanf("%d", &v);
    scanf("%d %d %d %d", &sx, &sy, &ex, &ey);
    if (!dfs(sx, sy)) return puts("无解"), 0;
    puts("路径如下：");
    for (auto &p : path) printf("(%d, %d)\n", p.first, p.second);
}
