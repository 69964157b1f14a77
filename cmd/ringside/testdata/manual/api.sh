sed s/Hunter/Focus/g "$REPOSITORY/examples/fruitwar/Hunter.java" >Focus.java
