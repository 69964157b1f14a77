import fortress.Game;
import fortress.Move;
import java.io.IOException;
import java.util.List;

/** A robot for Fortress of Flags or Stratego. What it prints goes to its log. */
public class MyRobot {
    public static void main(String[] arguments) throws IOException {
        Game game = new Game();
        // The judge places your army, unless you call game.place for each piece here.
        while (game.nextTurn()) {
            List<Move> moves = game.moves();
            if (!moves.isEmpty()) game.play(moves.get(game.random.nextInt(moves.size())));
            // An attack is better. Try Piece.combat on enemies whose rank is known.
            for (Move move : moves) {
                if (game.at(move.x(), move.y()) != null) game.play(move);
            }
        }
    }
}
