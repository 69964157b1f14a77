import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import robocode.BattleResults;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.*;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.ITurnSnapshot;

/** Plays a battle for each line of input through Robocode's Control API, and answers each with a line of JSON. */
public class Driver extends BattleAdaptor {
    /** Robocode may idle in a round's first turns, so its clock starts after them. */
    private static final int COLD_TURNS = 2;

    private final boolean traces;
    private final List<String> snapshots = new ArrayList<>(), logs = new ArrayList<>(), results = new ArrayList<>();
    private long turns, nanos, lastTurn;

    Driver(boolean traces) {
        this.traces = traces;
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream answers = System.out;
        System.setOut(System.err);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        RobocodeEngine engine = new RobocodeEngine(new File(arguments[0]));
        for (String line; (line = in.readLine()) != null; ) answers.println(play(engine, line.split("\t", -1)));
        System.exit(0);
    }

    private static String play(RobocodeEngine engine, String[] battle) {
        RobotSpecification[] robots = engine.getLocalRepository(battle[0]);
        if (robots.length < battle[0].split(",").length) return "{\"error\":\"Robocode does not know all of " + battle[0] + "\"}";
        System.setProperty("RANDOMSEED", battle[1]);
        Driver driver = new Driver(Boolean.parseBoolean(battle[2]));
        BattlefieldSpecification field = new BattlefieldSpecification(Integer.parseInt(battle[3]), Integer.parseInt(battle[4]));
        engine.addBattleListener(driver);
        engine.runBattle(new BattleSpecification(Integer.parseInt(battle[5]), Long.parseLong(battle[6]), Double.parseDouble(battle[7]),
                Boolean.parseBoolean(battle[8]), field, robots), battle[9].isEmpty() ? null : battle[9], true);
        engine.removeBattleListener(driver);
        return "{\"snapshots\":" + driver.snapshots + ",\"logs\":" + driver.logs + ",\"results\":" + driver.results
                + ",\"turns\":" + driver.turns + ",\"time\":" + driver.nanos + "}";
    }

    @Override
    public void onRoundStarted(RoundStartedEvent event) {
        if (traces) trace(event.getStartSnapshot());
    }

    @Override
    public void onTurnEnded(TurnEndedEvent event) {
        long now = System.nanoTime();
        if (event.getTurnSnapshot().getTurn() > COLD_TURNS) {
            turns++;
            nanos += now - lastTurn;
        }
        lastTurn = now;
        if (traces) trace(event.getTurnSnapshot());
    }

    private void trace(ITurnSnapshot turn) {
        List<List<Double>> tanks = new ArrayList<>();
        for (IRobotSnapshot r : turn.getRobots()) {
            tanks.add(List.of(r.getX(), r.getY(), Math.toDegrees(r.getBodyHeading()), r.getVelocity(),
                    Math.toDegrees(r.getGunHeading()), Math.toDegrees(r.getRadarHeading()), r.getEnergy(), r.getGunHeat()));
            String log = r.getOutputStreamSnapshot();
            if (log != null && !log.isEmpty()) {
                logs.add("{\"tank\":" + r.getRobotIndex() + ",\"text\":\"" + log.replaceAll("[^ -~\n]|[\"\\\\]", " ").replace("\n", "\\n") + "\"}");
            }
        }
        snapshots.add("{\"round\":" + turn.getRound() + ",\"turn\":" + turn.getTurn() + ",\"tanks\":" + tanks + "}");
    }

    @Override
    public void onBattleCompleted(BattleCompletedEvent event) {
        for (BattleResults r : event.getIndexedResults()) {
            results.add(String.format("{\"score\":%d,\"survival\":%d,\"last_survivor\":%d,\"bullet_damage\":%d,\"bullet_bonus\":%d,"
                    + "\"ram_damage\":%d,\"ram_bonus\":%d,\"firsts\":%d,\"seconds\":%d,\"thirds\":%d}",
                    r.getScore(), r.getSurvival(), r.getLastSurvivorBonus(), r.getBulletDamage(), r.getBulletDamageBonus(),
                    r.getRamDamage(), r.getRamDamageBonus(), r.getFirsts(), r.getSeconds(), r.getThirds()));
        }
    }
}
