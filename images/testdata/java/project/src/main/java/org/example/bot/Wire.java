package org.example.bot;

import java.util.Scanner;

class Wire {
    static void play(String reply) {
        for (Scanner in = new Scanner(System.in); !in.nextLine().contains("\"end\""); ) System.out.println(reply);
    }
}
