package tanks.pack;

/** Why a source does not build, in words for its author. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason);
    }
}
