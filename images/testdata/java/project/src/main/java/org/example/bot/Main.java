package org.example.bot;

import java.io.IOException;
import org.example.aim.Aim;

public class Main {
    public static void main(String[] arguments) throws IOException {
        String reply = new String(Main.class.getResourceAsStream("/reply.txt").readAllBytes()).strip();
        Wire.play(reply.replace("T", String.valueOf(Aim.target())));
    }
}
