import java.util.*;

public class Dijkstra {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        StringBuilder map = new StringBuilder();
        for (int r = 0; r < rows; r++) map.append(in.next());
        int start = map.indexOf("A"), goal = map.indexOf("B");

        int[] dist = new int[rows * cols], prev = new int[rows * cols];
        Arrays.fill(dist, Integer.MAX_VALUE);
        Arrays.fill(prev, -1);
        dist[start] = 0;
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        pq.add(new int[] {0, start});
        while (!pq.isEmpty()) {
            int[] top = pq.poll();
            int u = top[1];
            if (top[0] > dist[u]) continue;
            System.out.println("visit " + u / cols + " " + u % cols);
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = u / cols + d[0], c = u % cols + d[1], v = r * cols + c;
                if (r < 0 || c < 0 || r >= rows || c >= cols || map.charAt(v) == '#') continue;
                int w = Character.isDigit(map.charAt(v)) ? map.charAt(v) - '0' : 1;
                if (dist[u] + w < dist[v]) {
                    dist[v] = dist[u] + w;
                    prev[v] = u;
                    pq.add(new int[] {dist[v], v});
                }
            }
        }

        LinkedList<String> path = new LinkedList<>();
        for (int v = goal; v != -1; v = prev[v]) path.addFirst("(" + v / cols + ", " + v % cols + ")");
        System.out.println(prev[goal] == -1 ? "No path" : "Path: " + path);
    }
}
