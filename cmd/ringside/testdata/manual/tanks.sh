sed s/Dancer/MyTank/g "$REPOSITORY/examples/tanks/Dancer.java" >MyTank.java
python3 -m zipfile -c a.Champion_2.1.jar MyTank.java
python3 -m zipfile -c b.Rival_1.0.jar "$REPOSITORY/examples/tanks/duck.py"
mkdir battles
printf '%s\n' robocode.battle.numRounds=1 robocode.battle.selectedRobots=MyTank,sample.Duck,sample.Turret >battles/melee.battle
