package ringside;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;

/** Uses what robots commonly do, so that those classes go into the archive that every match starts from. */
public final class Rehearsal {
    private Rehearsal() {}

    /** The arguments are more classes to load: the SDKs', and a robot from outside the archive. */
    public static void main(String[] arguments) throws Throwable {
        for (String name : arguments) Class.forName(name, false, ClassLoader.getSystemClassLoader());
        Wire.construct("ringside.Wire");
        List<Integer> numbers = new ArrayList<>(List.of(new Random(1).nextInt(3), new Random().nextInt(3), (int) Math.random()));
        Collections.shuffle(numbers);
        numbers.sort(Comparator.comparingInt(number -> -number));
        System.out.println(List.of(new HashMap<>(), new TreeMap<>(), new HashSet<>(numbers), new LinkedList<>(numbers),
                new ArrayDeque<>(numbers), new PriorityQueue<>(numbers), numbers.stream().mapToInt(number -> number).sum()));
        System.out.printf("%d %.1f %s%n", 1, 0.5, new BufferedReader(new InputStreamReader(System.in)).readLine());
        new Exception().printStackTrace();
        Wire.halt(0);
    }
}
