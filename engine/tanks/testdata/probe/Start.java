package probe;

final class Start {
    /** Robocode waits for seconds if a robot is ready before it has begun to wait for it. */
    static void slowly() {
        try {
            Thread.sleep(40);
        } catch (InterruptedException early) {
            Thread.currentThread().interrupt();
        }
    }
}
