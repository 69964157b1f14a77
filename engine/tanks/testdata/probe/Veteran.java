package probe;

import java.awt.*;
import java.awt.geom.*;
import java.io.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.zip.*;
import robocode.*;
import robocode.Event;

/** Does what champions do and the samples do not. */
public class Veteran extends Probe {
    private static final Map<Bullet, Long> SHOTS = new HashMap<>();
    private static OutputStream diary;
    private Bullet latest;

    private void attempt(String what, Callable<Object> deed) {
        try {
            log(what, deed.call());
        } catch (Throwable failure) {
            log(what, failure instanceof SecurityException ? "refused" : failure.getClass().getName());
        }
    }

    public void run() {
        attempt("a file that stays open", () -> {
            if (diary == null) diary = new RobocodeFileOutputStream(getDataFile("diary"));
            diary.write(new byte[10]);
            return getDataFile("diary").length();
        });
        attempt("objects", () -> {
            try (ObjectOutputStream file = new ObjectOutputStream(new GZIPOutputStream(new RobocodeFileOutputStream(getDataFile("a b.gz"))))) {
                file.writeObject(new Veteran[0][]);
            }
            try (ObjectInputStream file = new ObjectInputStream(new GZIPInputStream(new FileInputStream(getDataFile("a b.gz"))))) {
                return file.readObject().getClass().getName();
            }
        });
        attempt("too many files", () -> {
            Deque<OutputStream> files = new ArrayDeque<>();
            try {
                while (files.size() < 9) files.add(new RobocodeFileOutputStream(getDataFile("many" + files.size())));
                return "none";
            } finally {
                log(files.size());
                for (OutputStream file : files) file.close();
            }
        });
        attempt("deleting", () -> getDataFile("many0").delete() + " " + new File(getDataDirectory(), "many0").exists());
        attempt("a path upwards", () -> getDataFile("../x").getName());
        attempt("reflection", () -> Class.forName("probe.Idler").getSimpleName() + " " + getClass().getMethod("getX").invoke(this));
        attempt("shapes", () -> {
            Area area = new Area(new RoundRectangle2D.Double(18, 18, 700, 500, 75, 75));
            area.subtract(new Area(new Polygon(new int[] {0, 400, 0}, new int[] {0, 0, 400}, 3)));
            getGraphics().setColor(Color.getHSBColor(0.3f, 1, 1).darker());
            getGraphics().setFont(new Font("Arial", Font.BOLD, 9));
            getGraphics().fill(area);
            return area.contains(getX(), getY());
        });
        attempt("priorities", () -> getEventPriority("ScannedRobotEvent") + " " + getEventPriority("robocode.DeathEvent") + " " + getEventPriority("Nothing"));
        attempt("an event of its own", () -> {
            Event made = new ScannedRobotEvent("x", 1, 2, 3, 4, 5, false);
            return made.getTime() + " " + made.getPriority() + " " + new HitWallEvent(1).getPriority() + " " + new BulletMissedEvent(null).getPriority();
        });
        attempt("no team", () -> isTeammate(getName()) + " " + isTeammate(null) + " " + getTeammates());
        attempt("no condition", () -> {
            addCustomEvent(null);
            return "added";
        });
        for (int priority : new int[] {150, -5}) {
            Condition early = new Condition() {
                public boolean test() {
                    return getTime() == 2;
                }
            };
            early.setPriority(priority);
            addCustomEvent(early);
        }
        setAllColors(null);
        setEventPriority("BulletMissedEvent", 3);
        while (true) {
            setTurnRadarRightRadians(Double.POSITIVE_INFINITY);
            setAhead(getTime() % 50 == 7 ? Double.NaN : 90 * Math.cos(getTime() / 13.0));
            setTurnRight(getTime() % 50 == 9 ? Double.NaN : 3);
            if (getTime() % 50 == 11) setTurnGunRight(Double.NaN);
            execute();
        }
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        e.setTime(1);
        e.setPriority(50);
        log("scan", e.getTime(), e.getPriority());
        setTurnGunRightRadians(robocode.util.Utils.normalRelativeAngle(getHeadingRadians() + e.getBearingRadians() - getGunHeadingRadians()));
        Bullet shot = setFireBullet(2);
        if (shot != null) SHOTS.put(latest = shot, getTime());
    }

    public void onStatus(StatusEvent e) {
        for (Event waiting : getAllEvents()) log("waiting", waiting.getClass().getName(), waiting.getTime(), waiting.getPriority());
        if (latest != null) log(latest);
    }

    public void onCustomEvent(CustomEvent e) {
        e.getCondition().setPriority(3);
        log("custom", e.getPriority());
    }

    public void onBulletHit(BulletHitEvent e) {
        log("hit", e.getBullet() == latest, e.getBullet().equals(latest), SHOTS.get(e.getBullet()), SHOTS.size());
    }

    public void setFire(double power) {
        log("the SDK has called an override");
    }

    public void setTurnRightRadians(double radians) {
        log("the SDK has called an override");
    }

    public double getHeading() {
        log("the SDK has called an override");
        return 0;
    }
}
