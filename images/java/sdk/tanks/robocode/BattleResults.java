package robocode;

import java.io.Serializable;

/** How a robot or a team did in a battle. */
public class BattleResults implements Serializable, Comparable<BattleResults> {
    protected static final long serialVersionUID = 1;
    protected String teamLeaderName;
    protected int rank;
    protected double score;
    protected double survival;
    protected double lastSurvivorBonus;
    protected double bulletDamage;
    protected double bulletDamageBonus;
    protected double ramDamage;
    protected double ramDamageBonus;
    protected int firsts;
    protected int seconds;
    protected int thirds;

    public BattleResults(
            String teamLeaderName, int rank, double score, double survival, double lastSurvivorBonus,
            double bulletDamage, double bulletDamageBonus, double ramDamage, double ramDamageBonus, int firsts,
            int seconds, int thirds) {
        this.teamLeaderName = teamLeaderName;
        this.rank = rank;
        this.score = score;
        this.survival = survival;
        this.lastSurvivorBonus = lastSurvivorBonus;
        this.bulletDamage = bulletDamage;
        this.bulletDamageBonus = bulletDamageBonus;
        this.ramDamage = ramDamage;
        this.ramDamageBonus = ramDamageBonus;
        this.firsts = firsts;
        this.seconds = seconds;
        this.thirds = thirds;
    }

    public String getTeamLeaderName() {
        return teamLeaderName;
    }

    public int getRank() {
        return rank;
    }

    public int getScore() {
        return (int) (score + 0.5);
    }

    public int getSurvival() {
        return (int) (survival + 0.5);
    }

    public int getLastSurvivorBonus() {
        return (int) (lastSurvivorBonus + 0.5);
    }

    public int getBulletDamage() {
        return (int) (bulletDamage + 0.5);
    }

    public int getBulletDamageBonus() {
        return (int) (bulletDamageBonus + 0.5);
    }

    public int getRamDamage() {
        return (int) (ramDamage + 0.5);
    }

    public int getRamDamageBonus() {
        return (int) (ramDamageBonus + 0.5);
    }

    public int getFirsts() {
        return firsts;
    }

    public int getSeconds() {
        return seconds;
    }

    public int getThirds() {
        return thirds;
    }

    @Override
    public int compareTo(BattleResults other) {
        return Double.compare(score, other.score);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BattleResults results && compareTo(results) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(score);
    }
}
