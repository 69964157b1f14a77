package probe;

import robocode.*;

/** Logs all that it is told. Lines that start with "@" are compared with Robocode's. */
public abstract class Probe extends TeamRobot {
    void log(Object... words) {
        StringBuilder line = new StringBuilder("@ " + getRoundNum() + " " + getTime());
        for (Object word : words) line.append(' ').append(word instanceof Bullet b ? describe(b) : word);
        out.println(line);
    }

    private static String describe(Bullet b) {
        return b.hashCode() + " " + b.getName() + " " + b.getVictim() + " " + b.isActive() + " " + b.getX() + " " + b.getY()
                + " " + Math.sin(b.getHeadingRadians()) + " " + b.getPower() + " " + b.getVelocity();
    }

    public void onStatus(StatusEvent e) {
        RobotStatus s = e.getStatus();
        log("status", s.getOthers(), s.getDistanceRemaining(), s.getTurnRemaining(), s.getGunTurnRemaining(), s.getRadarTurnRemaining());
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        log("scan", e.getTime(), e.getName(), isTeammate(e.getName()) && getTeammates() == null, Math.sin(e.getBearingRadians()),
                e.getDistance(), e.getEnergy(), Math.cos(e.getHeadingRadians()), e.getVelocity());
    }

    public void onHitByBullet(HitByBulletEvent e) { log("hit by", e.getTime(), Math.sin(e.getBearingRadians()), e.getBullet()); }
    public void onBulletHit(BulletHitEvent e) { log("hit", e.getTime(), e.getName(), e.getEnergy(), e.getBullet()); }
    public void onBulletHitBullet(BulletHitBulletEvent e) { log("crossed", e.getTime(), e.getBullet(), e.getHitBullet()); }
    public void onBulletMissed(BulletMissedEvent e) { log("missed", e.getTime(), e.getBullet()); }
    public void onHitWall(HitWallEvent e) { log("wall", e.getTime(), Math.sin(e.getBearingRadians())); }
    public void onHitRobot(HitRobotEvent e) { log("ram", e.getTime(), e.getName(), Math.sin(e.getBearingRadians()), e.getEnergy(), e.isMyFault()); }
    public void onRobotDeath(RobotDeathEvent e) { log("died", e.getTime(), e.getName()); }
    public void onMessageReceived(MessageEvent e) { log("message", e.getTime(), e.getSender(), e.getMessage()); }
    public void onCustomEvent(CustomEvent e) { log("custom", e.getTime(), e.getCondition().getName()); }
    public void onDeath(DeathEvent e) { log("death"); }
    public void onWin(WinEvent e) { log("win"); }
    public void onRoundEnded(RoundEndedEvent e) { log("round", e.getRound(), e.getTurns(), e.getTotalTurns()); }
    public void onBattleEnded(BattleEndedEvent e) { log("battle", e.getResults().getScore(), e.getResults().getFirsts()); }
}
