package probe;

import java.util.Random;
import robocode.Bullet;

/** Gives every kind of order at random, and so meets walls, limits and the adjust flags. */
public class Wanderer extends Probe {
    public void run() {
        Random dice = new Random((long) getX());
        Bullet held = null;
        while (true) {
            double amount = dice.nextDouble() * 2 - 1;
            switch (dice.nextInt(40)) {
                case 0, 1, 2 -> setAhead(600 * amount);
                case 3 -> setAhead(10 * amount);
                case 4, 5 -> setTurnRight(120 * amount);
                case 6 -> setTurnGunRight(200 * amount);
                case 7, 8 -> setTurnRadarRight(500 * amount);
                case 9 -> setMaxVelocity(14 * amount);
                case 10 -> setMaxTurnRate(15 * amount);
                case 11 -> setAdjustGunForRobotTurn(amount > 0);
                case 12 -> setAdjustRadarForGunTurn(amount > 0);
                case 13 -> setAdjustRadarForRobotTurn(amount > 0);
                case 14 -> setStop(amount > 0);
                case 15 -> {
                    if (getEnergy() > 0) setResume();
                }
                case 16 -> scan();
                case 17, 18, 19, 20 -> {
                    Bullet shot = setFireBullet(4 * amount + 1);
                    log("fire", shot, getEnergy(), getGunHeat());
                    held = shot == null ? held : shot;
                }
                default -> log("held", held);
            }
            execute();
        }
    }
}
