package robocode;

import java.awt.Color;
import java.awt.Graphics2D;
import robocode.robotinterfaces.IBasicEvents;
import robocode.robotinterfaces.IBasicEvents3;
import robocode.robotinterfaces.IInteractiveEvents;
import robocode.robotinterfaces.IInteractiveRobot;
import robocode.robotinterfaces.IPaintEvents;
import robocode.robotinterfaces.IPaintRobot;
import robocode.robotinterfaces.peer.IStandardRobotPeer;

/**
 * A robot that does one thing at a time: each action returns when it is done, and
 * handlers run meanwhile. Angles are in degrees, clockwise from north. (0, 0) is at the bottom left.
 */
public class Robot extends _Robot implements IInteractiveRobot, IPaintRobot, IBasicEvents3, IInteractiveEvents, IPaintEvents {
    public Robot() {}

    /** Called at the start of each round, on a new instance. Static fields last through the battle. */
    @Override
    public void run() {}

    public void ahead(double distance) {
        peer().move(distance);
    }

    public void back(double distance) {
        peer().move(-distance);
    }

    public void turnLeft(double degrees) {
        standard().turnBody(-Math.toRadians(degrees));
    }

    public void turnRight(double degrees) {
        standard().turnBody(Math.toRadians(degrees));
    }

    public void turnGunLeft(double degrees) {
        standard().turnGun(-Math.toRadians(degrees));
    }

    public void turnGunRight(double degrees) {
        standard().turnGun(Math.toRadians(degrees));
    }

    public void turnRadarLeft(double degrees) {
        standard().turnRadar(-Math.toRadians(degrees));
    }

    public void turnRadarRight(double degrees) {
        standard().turnRadar(Math.toRadians(degrees));
    }

    /** Takes one turn, and shoots if the gun is cool. Power runs from 0.1 to 3. */
    public void fire(double power) {
        peer().setFire(power);
        peer().execute();
    }

    /** Like fire. Null if there was no shot. */
    public Bullet fireBullet(double power) {
        return peer().fire(power);
    }

    public void doNothing() {
        peer().execute();
    }

    /** Takes one turn, and looks along the radar even if nothing moves. */
    public void scan() {
        peer().rescan();
    }

    public void stop() {
        standard().stop(false);
    }

    public void stop(boolean overwrite) {
        standard().stop(overwrite);
    }

    public void resume() {
        standard().resume();
    }

    public void setAdjustGunForRobotTurn(boolean independent) {
        standard().setAdjustGunForBodyTurn(independent);
    }

    public void setAdjustRadarForGunTurn(boolean independent) {
        standard().setAdjustRadarForGunTurn(independent);
    }

    public void setAdjustRadarForRobotTurn(boolean independent) {
        standard().setAdjustRadarForBodyTurn(independent);
    }

    public String getName() {
        return peer().getName();
    }

    public long getTime() {
        return peer().getTime();
    }

    public double getX() {
        return peer().getX();
    }

    public double getY() {
        return peer().getY();
    }

    public double getVelocity() {
        return peer().getVelocity();
    }

    public double getEnergy() {
        return peer().getEnergy();
    }

    public double getGunHeat() {
        return peer().getGunHeat();
    }

    public double getGunCoolingRate() {
        return peer().getGunCoolingRate();
    }

    public double getBattleFieldWidth() {
        return peer().getBattleFieldWidth();
    }

    public double getBattleFieldHeight() {
        return peer().getBattleFieldHeight();
    }

    public double getHeading() {
        return peer().getBodyHeading() * 180 / Math.PI;
    }

    public double getGunHeading() {
        return peer().getGunHeading() * 180 / Math.PI;
    }

    public double getRadarHeading() {
        return peer().getRadarHeading() * 180 / Math.PI;
    }

    public double getWidth() {
        return 36;
    }

    public double getHeight() {
        return 36;
    }

    public int getOthers() {
        return peer().getOthers();
    }

    public int getNumSentries() {
        return peer().getNumSentries();
    }

    public int getNumRounds() {
        return peer().getNumRounds();
    }

    public int getRoundNum() {
        return peer().getRoundNum();
    }

    public int getSentryBorderSize() {
        return peer().getSentryBorderSize();
    }

    public void setColors(Color body, Color gun, Color radar) {
        peer().setBodyColor(body);
        peer().setGunColor(gun);
        peer().setRadarColor(radar);
    }

    public void setColors(Color body, Color gun, Color radar, Color bullet, Color scan) {
        peer().setBodyColor(body);
        peer().setGunColor(gun);
        peer().setRadarColor(radar);
        peer().setBulletColor(bullet);
        peer().setScanColor(scan);
    }

    public void setAllColors(Color color) {
        peer().setBodyColor(color);
        peer().setGunColor(color);
        peer().setRadarColor(color);
        peer().setBulletColor(color);
        peer().setScanColor(color);
    }

    public void setBodyColor(Color color) {
        peer().setBodyColor(color);
    }

    public void setGunColor(Color color) {
        peer().setGunColor(color);
    }

    public void setRadarColor(Color color) {
        peer().setRadarColor(color);
    }

    public void setBulletColor(Color color) {
        peer().setBulletColor(color);
    }

    public void setScanColor(Color color) {
        peer().setScanColor(color);
    }

    public Graphics2D getGraphics() {
        return peer().getGraphics();
    }

    public void setDebugProperty(String key, String value) {
        peer().setDebugProperty(key, value);
    }

    @Override
    public void onStatus(StatusEvent event) {}

    @Override
    public void onBulletHit(BulletHitEvent event) {}

    @Override
    public void onBulletHitBullet(BulletHitBulletEvent event) {}

    @Override
    public void onBulletMissed(BulletMissedEvent event) {}

    @Override
    public void onDeath(DeathEvent event) {}

    @Override
    public void onHitByBullet(HitByBulletEvent event) {}

    @Override
    public void onHitRobot(HitRobotEvent event) {}

    @Override
    public void onHitWall(HitWallEvent event) {}

    @Override
    public void onScannedRobot(ScannedRobotEvent event) {}

    @Override
    public void onRobotDeath(RobotDeathEvent event) {}

    @Override
    public void onWin(WinEvent event) {}

    @Override
    public void onRoundEnded(RoundEndedEvent event) {}

    @Override
    public void onBattleEnded(BattleEndedEvent event) {}

    @Override
    public void onPaint(Graphics2D graphics) {}

    @Override
    public void onKeyPressed(java.awt.event.KeyEvent event) {}

    @Override
    public void onKeyReleased(java.awt.event.KeyEvent event) {}

    @Override
    public void onKeyTyped(java.awt.event.KeyEvent event) {}

    @Override
    public void onMouseClicked(java.awt.event.MouseEvent event) {}

    @Override
    public void onMouseEntered(java.awt.event.MouseEvent event) {}

    @Override
    public void onMouseExited(java.awt.event.MouseEvent event) {}

    @Override
    public void onMousePressed(java.awt.event.MouseEvent event) {}

    @Override
    public void onMouseReleased(java.awt.event.MouseEvent event) {}

    @Override
    public void onMouseMoved(java.awt.event.MouseEvent event) {}

    @Override
    public void onMouseDragged(java.awt.event.MouseEvent event) {}

    @Override
    public void onMouseWheelMoved(java.awt.event.MouseWheelEvent event) {}

    @Override
    public final Runnable getRobotRunnable() {
        return this;
    }

    @Override
    public final IBasicEvents getBasicEventListener() {
        return this;
    }

    @Override
    public final IInteractiveEvents getInteractiveEventListener() {
        return this;
    }

    @Override
    public final IPaintEvents getPaintEventListener() {
        return this;
    }

    final IStandardRobotPeer standard() {
        return (IStandardRobotPeer) peer();
    }
}
