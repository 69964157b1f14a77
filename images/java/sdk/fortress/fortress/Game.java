package fortress;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** A match of Fortress of Flags or Stratego. Once it is made, whatever the robot prints goes to its log. */
public final class Game {
    private static final int[] DX = {0, 1, 0, -1}, DY = {-1, 0, 1, 0};

    public final int seat, width, height;
    /** Rows from the top: . grass, ^ rock, ~ water, # stone. */
    public final String[] terrain;
    /** By rank. */
    public final int[] counts = new int[Piece.KING + 1], values = new int[Piece.KING + 1];
    /** By seat: the squares {x, y} on which its King may start. Stratego has none. */
    public final List<List<int[]>> thrones = List.of(new ArrayList<>(), new ArrayList<>());
    public final List<Piece> mine = new ArrayList<>(), enemies = new ArrayList<>(), fallen = new ArrayList<>();
    /** Seeded, so that any match can be played again exactly. */
    public final Random random;
    /** The round, from 1. */
    public int turn;

    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream out = System.out;
    private final String[] enters = new String[Piece.KING + 1];
    private final StringJoiner army = new StringJoiner(",", "{\"army\":[", "]}").setEmptyValue("{}");
    private final Piece[][] board;
    private Move order;
    private int barredId, barredX, barredY;
    private String line;
    private int cursor;

    /** Reads the start message. What you do between this and the first turn counts as start-up. */
    public Game() throws IOException {
        System.setOut(System.err);
        receive();
        seat = number();
        skipTo("\"seed\":");
        random = new Random(longNumber());
        skipTo("\"width\":");
        width = number();
        height = number();
        board = new Piece[height][width];
        terrain = new String[height];
        skipTo("\"terrain\":");
        for (int y = 0; y < height; y++) terrain[y] = text();
        for (int rank = Piece.DRAGON; rank <= Piece.KING; rank++) {
            skipTo("\"count\":");
            counts[rank] = number();
            values[rank] = number();
            skipTo("\"enters\":");
            enters[rank] = text();
        }
        for (List<int[]> side : thrones) {
            for (skipTo("\"thrones\":"); line.charAt(cursor + 1) == '['; cursor++) side.add(new int[] {number(), number()});
        }
    }

    /** Places one piece, before the first turn. Place all of them, or none and the judge will. */
    public void place(int x, int y, int rank) {
        army.add("{\"at\":[" + x + "," + y + "],\"rank\":" + rank + "}");
    }

    /** Chooses this turn's move. Without one you give up. */
    public void play(Move move) {
        order = move;
    }

    /** Returns the piece on a square of the field, or null. */
    public Piece at(int x, int y) {
        return board[y][x];
    }

    public boolean mayEnter(int rank, int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && enters[rank].indexOf(terrain[y].charAt(x)) >= 0;
    }

    /** Returns the legal moves of one of your pieces. */
    public List<Move> moves(Piece piece) {
        List<Move> moves = new ArrayList<>();
        for (int d = 0; d < DX.length && piece.rank != Piece.TRAP && piece.rank != Piece.KING; d++) {
            for (int x = piece.x + DX[d], y = piece.y + DY[d]; mayEnter(piece.rank, x, y); x += DX[d], y += DY[d]) {
                Piece other = board[y][x];
                boolean barred = piece.id == barredId && x == barredX && y == barredY;
                if ((other == null || other.seat != seat) && !barred) moves.add(new Move(piece, x, y));
                if (other != null || piece.rank != Piece.SERPENT) break;
            }
        }
        return moves;
    }

    /** Returns all your legal moves. */
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (Piece piece : mine) moves.addAll(moves(piece));
        return moves;
    }

    /** Sends your move and waits for your next turn. False when the match is over. */
    public boolean nextTurn() throws IOException {
        if (turn == 0) out.println(army);
        else if (order == null) out.println("{\"surrender\":true}");
        else out.println("{\"id\":" + order.piece().id + ",\"to\":[" + order.x() + "," + order.y() + "]}");
        out.flush();
        order = null;
        receive();
        if (line.startsWith("{\"type\":\"end\"")) return false;
        turn = number();
        if (skipTo("\"pieces\":")) readPieces();
        else readMoves();
        cursor = barredId = 0;
        if (skipTo("\"barred\":")) {
            barredId = number();
            barredX = number();
            barredY = number();
        }
        if (skipTo("\"refused\":")) System.err.println("refused: " + line.substring(cursor));
        return true;
    }

    private void readPieces() {
        for (; line.charAt(cursor + 1) == '{'; skipTo("}")) {
            Piece piece = new Piece();
            piece.id = number();
            piece.seat = number();
            piece.x = number();
            piece.y = number();
            piece.rank = number();
            piece.revealed = skipTo(":") && line.charAt(cursor) == 't';
            piece.moved = skipTo(":") && line.charAt(cursor) == 't';
            board[piece.y][piece.x] = piece;
            (piece.seat == seat ? mine : enemies).add(piece);
        }
    }

    private void readMoves() {
        for (skipTo("\"moves\":"); line.charAt(cursor + 1) == '{'; skipTo("}")) {
            skipTo("\"from\":");
            int fromX = number(), fromY = number(), x = number(), y = number();
            Piece mover = board[fromY][fromX], defender = board[y][x];
            skipTo("\"result\":");
            String result = text();
            mover.moved = true;
            if (line.startsWith(",\"rank\"", cursor)) reveal(mover);
            if (defender != null) reveal(defender);
            if (defender != null && !result.equals("dies")) remove(defender);
            if (result.equals("dies") || result.equals("both_die")) {
                remove(mover);
            } else {
                board[fromY][fromX] = null;
                board[mover.y = y][mover.x = x] = mover;
            }
        }
    }

    private void reveal(Piece piece) {
        piece.rank = number();
        piece.revealed = true;
    }

    private void remove(Piece piece) {
        board[piece.y][piece.x] = null;
        (piece.seat == seat ? mine : enemies).remove(piece);
        fallen.add(piece);
    }

    private void receive() throws IOException {
        cursor = 0;
        if ((line = in.readLine()) == null) System.exit(0);
    }

    private boolean skipTo(String key) {
        int found = line.indexOf(key, cursor);
        if (found >= 0) cursor = found + key.length();
        return found >= 0;
    }

    private String text() {
        skipTo("\"");
        int start = cursor;
        skipTo("\"");
        return line.substring(start, cursor - 1);
    }

    private int number() {
        return (int) longNumber();
    }

    private long longNumber() {
        while (!Character.isDigit(line.charAt(cursor))) cursor++;
        long number = 0;
        while (Character.isDigit(line.charAt(cursor))) number = 10 * number + line.charAt(cursor++) - '0';
        return number;
    }
}
