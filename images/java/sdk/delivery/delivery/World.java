package delivery;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * What a Delivery robot knows. Whatever it prints after making one goes to its log.
 *
 * <pre>
 * World world = new World();
 * while (world.nextTurn()) world.move(Direction.E, 1);
 * </pre>
 */
public final class World {
    public final Board board;
    public final long seed, capacity;
    public final String debug;
    public final Robot me;
    /** By id. */
    public final Map<Long, Robot> robots = new LinkedHashMap<>();
    /** All that you have heard of, by id. */
    public final Map<Long, Parcel> parcels = new LinkedHashMap<>();
    /** Those on your tile, and those that you carry. */
    public final List<Parcel> here = new ArrayList<>(), carried = new ArrayList<>();
    public final Set<Position> visited = new HashSet<>();
    public int turn;
    /** Room is the weight that you can still take on. */
    public long money, score, room;

    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream out = System.out;
    private final int[] fromStart;
    private String command = "{}";

    /** Reads the start message. What you do between this and the first turn counts as start-up. */
    public World() {
        System.setOut(System.err);
        Message start = receive();
        int seat = (int) start.number("seat");
        seed = start.number("seed");
        board = new Board(start);
        room = capacity = start.number("capacity");
        money = start.number("money");
        for (start.enter("robots"); start.hasItem(); ) readRobot(start);
        debug = start.field("debug").text();
        me = new ArrayList<>(robots.values()).get(seat);
        fromStart = board.field(List.of(me.position));
    }

    /** Reports whether a parcel is known to fit into so much room, and to have a destination that you can reach. */
    public boolean fits(Parcel parcel, long room) {
        return parcel.destination != null && parcel.weight <= room && fromStart[board.index(parcel.destination)] < Board.FAR;
    }

    public void move(Direction direction, long bid) {
        command = "{\"bid\":" + bid + ",\"move\":\"" + direction + "\"}";
    }

    public void pick(Collection<Parcel> chosen, long bid) {
        order("pick", chosen, bid);
    }

    public void drop(Collection<Parcel> chosen, long bid) {
        order("drop", chosen, bid);
    }

    /** Sends your command (with none, you wait) and brings the world up to date. False when your game is over. */
    public boolean nextTurn() {
        out.print(command + "\n");
        out.flush();
        drop(List.of(), 1);
        Message message = receive();
        boolean ended = message.field("type").text().equals("end");
        if (!ended) turn = (int) message.number("turn");
        score = message.number("score");
        money = message.number("money");
        for (Robot robot : robots.values()) robot.alive = false;
        for (message.enter("robots"); message.hasItem(); ) {
            Robot robot = readRobot(message);
            for (message.enter("events"); message.hasItem(); ) readEvent(message, robot);
        }
        if (!ended) look(message);
        return !ended;
    }

    private void order(String verb, Collection<Parcel> chosen, long bid) {
        StringJoiner ids = new StringJoiner(",", "{\"bid\":" + bid + ",\"" + verb + "\":[", "]}");
        for (Parcel parcel : chosen) ids.add(Long.toString(parcel.id));
        command = ids.toString();
    }

    private Message receive() {
        try {
            String line = in.readLine();
            if (line == null) System.exit(0);
            return new Message(line);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private Robot readRobot(Message message) {
        long id = message.number("id");
        robots.putIfAbsent(id, new Robot(id));
        Robot robot = robots.get(id);
        robot.position = message.position();
        robot.alive = board.tile(robot.position) != '~';
        return robot;
    }

    private Parcel parcel(long id) {
        parcels.putIfAbsent(id, new Parcel(id));
        return parcels.get(id);
    }

    private void readEvent(Message message, Robot robot) {
        String type = message.field("type").text();
        if (type.equals("move")) {
            message.field("direction").text();
            return;
        }
        Parcel parcel = parcel(message.number("package"));
        Position at = message.position();
        robot.carrying += type.equals("pick") ? 1 : -1;
        if (type.equals("pick")) {
            parcel.holder = robot;
            parcel.position = null;
        } else if (parcel.holder == robot) { // or one that is listed earlier has picked it up since
            parcel.holder = null;
            parcel.position = at.equals(parcel.destination) ? null : at;
        }
    }

    private void look(Message message) {
        visited.add(me.position);
        here.clear();
        carried.clear();
        room = capacity;
        for (Parcel parcel : parcels.values()) {
            if (me.position.equals(parcel.position)) parcel.position = null;
            if (parcel.holder != me) continue;
            carried.add(parcel);
            room -= parcel.weight;
        }
        for (message.enter("packages"); message.hasItem(); ) {
            Parcel parcel = parcel(message.number("id"));
            parcel.destination = message.position();
            parcel.weight = (int) message.number("weight");
            parcel.position = me.position;
            here.add(parcel);
        }
    }
}
