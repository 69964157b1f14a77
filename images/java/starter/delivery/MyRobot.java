import delivery.Direction;
import delivery.Parcel;
import delivery.Position;
import delivery.World;
import java.util.ArrayList;
import java.util.List;

/** A Delivery robot. What it prints goes to its log. */
public class MyRobot {
    public static void main(String[] arguments) {
        World world = new World();
        while (world.nextTurn()) {
            List<Parcel> due = new ArrayList<>();
            List<Parcel> fitting = new ArrayList<>();
            for (Parcel parcel : world.carried) if (world.me.position.equals(parcel.destination)) due.add(parcel);
            for (Parcel parcel : world.here) if (world.fits(parcel, world.room)) fitting.add(parcel);
            Direction direction = world.board.towards(world.me.position, goals(world));

            // Try picking packages that are bound the same way, or a higher bid next to a rival.
            if (!due.isEmpty()) world.drop(due, 1);
            else if (!fitting.isEmpty()) world.pick(fitting, 1);
            else if (direction != null) world.move(direction, 1);
        }
    }

    private static List<Position> goals(World world) {
        List<Position> goals = new ArrayList<>();
        for (Parcel parcel : world.carried) goals.add(parcel.destination);
        if (!goals.isEmpty()) return goals;
        for (Parcel parcel : world.parcels.values()) if (parcel.position != null && world.fits(parcel, world.room)) goals.add(parcel.position);
        for (Position base : world.board.bases) if (!world.visited.contains(base)) goals.add(base);
        return goals;
    }
}
