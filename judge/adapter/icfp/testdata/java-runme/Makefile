classes/Client.class: src/Client.java
	javac -J-XX:TieredStopAtLevel=1 -d classes src/Client.java
