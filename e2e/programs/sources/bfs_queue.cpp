#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto &row : g) cin >> row;
    vector<vector<int>> way(n, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (g[i][j] == 'A') q.push({i, j}), way[i][j] = 4;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        cout << "visit " << r << " " << c << endl;
        if (g[r][c] == 'B') {
            string path;
            for (int k; (k = way[r][c]) != 4; r -= dr[k], c -= dc[k]) path = "DURL"[k] + path;
            cout << "YES\n" << path.size() << "\n" << path << endl;
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 0 || a >= n || b < 0 || b >= m) continue;
            if (g[a][b] == '#' || way[a][b] != -1) continue;
            way[a][b] = k;
            q.push({a, b});
        }
    }
    cout << "NO" << endl;
}
