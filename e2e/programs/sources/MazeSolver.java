import java.util.*;

public class MazeSolver {
    static class Point {
        final int row, col;
        final Point parent;

        Point(int row, int col, Point parent) {
            this.row = row;
            this.col = col;
            this.parent = parent;
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        System.out.print("Rows and columns? ");
        int rows = scanner.nextInt(), cols = scanner.nextInt();
        char[][] maze = new char[rows][];
        Deque<Point> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            String line = scanner.next();
            maze[r] = line.toCharArray();
            if (line.contains("A")) queue.add(new Point(r, line.indexOf('A'), null));
        }
        while (!queue.isEmpty()) {
            Point p = queue.removeFirst();
            if (p.row < 0 || p.col < 0 || p.row >= rows || p.col >= cols) continue;
            if (maze[p.row][p.col] == '#') continue;
            if (maze[p.row][p.col] == 'B') {
                System.out.println("\nPath from the exit back to the entrance:");
                for (; p != null; p = p.parent) System.out.println(p.row + " " + p.col);
                return;
            }
            maze[p.row][p.col] = '#';
            queue.add(new Point(p.row - 1, p.col, p));
            queue.add(new Point(p.row, p.col + 1, p));
            queue.add(new Point(p.row + 1, p.col, p));
            queue.add(new Point(p.row, p.col - 1, p));
        }
        System.out.println("\nThe maze cannot be solved.");
    }
}
