package delivery;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tiles, and shortest paths over them. The latest 24 MB of paths are remembered, so asking again is cheap. */
public final class Board {
    /** The distance to what cannot be reached. */
    public static final int FAR = Integer.MAX_VALUE / 256;
    private static final int REMEMBERED_TILES = 6_000_000;

    public final int width, height;
    public final List<Position> bases = new ArrayList<>();
    private final byte[] tiles;
    private final int[] queue;
    private final Map<Set<Position>, int[]> fields = new LinkedHashMap<>(16, 0.75f, true);

    Board(Message start) {
        width = (int) start.number("width");
        height = (int) start.number("height");
        tiles = new byte[(width + 2) * (height + 2)];
        queue = new int[tiles.length];
        Arrays.fill(tiles, (byte) '#');
        start.enter("board");
        for (int y = 1; y <= height; y++) {
            String row = start.text();
            for (int x = 1; x <= width; x++) {
                tiles[y * (width + 2) + x] = (byte) row.charAt(x - 1);
                if (row.charAt(x - 1) == '@') bases.add(new Position(x, y));
            }
        }
    }

    /** Returns one of . @ # and ~. All beyond the board is wall. */
    public char tile(Position position) {
        return (char) tiles[index(position)];
    }

    /** Returns the steps from a tile to the nearest goal, or FAR. */
    public int distance(Position from, Collection<Position> goals) {
        return field(goals)[index(from)];
    }

    /** Returns the first step to the nearest goal, or null if the tile is one or none can be reached. */
    public Direction towards(Position from, Collection<Position> goals) {
        int[] steps = field(goals);
        for (Direction direction : Direction.values()) {
            if (steps[index(from.next(direction))] < steps[index(from)]) return direction;
        }
        return null;
    }

    int index(Position p) {
        return p.x() < 1 || p.y() < 1 || p.x() > width || p.y() > height ? 0 : p.y() * (width + 2) + p.x();
    }

    int[] field(Collection<Position> goals) {
        Set<Position> key = new HashSet<>(goals);
        key.remove(null);
        int[] steps = fields.get(key);
        if (steps == null) {
            if (fields.size() >= Math.min(REMEMBERED_TILES / tiles.length, 500)) fields.remove(fields.keySet().iterator().next());
            fields.put(key, steps = search(key));
        }
        return steps;
    }

    private int[] search(Set<Position> goals) {
        int[] steps = new int[tiles.length];
        int[] offsets = {width + 2, 1, -width - 2, -1};
        Arrays.fill(steps, FAR);
        int queued = 0;
        for (Position goal : goals) {
            if (isDry(index(goal))) steps[queue[queued++] = index(goal)] = 0;
        }
        for (int done = 0; done < queued; done++) {
            for (int offset : offsets) {
                int from = queue[done], to = from + offset;
                if (steps[to] == FAR && isDry(to)) steps[queue[queued++] = to] = steps[from] + 1;
            }
        }
        return steps;
    }

    private boolean isDry(int index) {
        return tiles[index] == '.' || tiles[index] == '@';
    }
}
