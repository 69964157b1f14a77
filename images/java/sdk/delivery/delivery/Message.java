package delivery;

/** A cursor in one of the judge's messages, whose fields always come in the same order. */
final class Message {
    private final String line;
    private int at;

    Message(String line) {
        this.line = line;
    }

    /** Moves to the value of the next field of that name. */
    Message field(String name) {
        at = line.indexOf('"' + name + "\":", at) + name.length() + 3;
        return this;
    }

    /** Moves into the next list of that name. */
    void enter(String name) {
        field(name).at++;
    }

    /** Moves on to the list's next object, or out of the list if it has no more. */
    boolean hasItem() {
        while (line.charAt(at) == '}' || line.charAt(at) == ',') at++;
        return line.charAt(at++) == '{';
    }

    long number(String name) {
        int from = field(name).at;
        while (Character.isDigit(line.charAt(at))) at++;
        return Long.parseLong(line, from, at, 10);
    }

    String text() {
        int from = line.indexOf('"', at) + 1;
        at = line.indexOf('"', from) + 1;
        return line.substring(from, at - 1);
    }

    Position position() {
        return new Position((int) number("x"), (int) number("y"));
    }
}
