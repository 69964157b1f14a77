package delivery;

/** A package, as far as you know it. */
public final class Parcel {
    public final long id;
    /** 0, and the destination null, until you have stood on its tile. */
    public int weight;
    public Position destination;
    /** Where it lies, or null. */
    public Position position;
    /** Who carries it, or null. */
    public Robot holder;

    Parcel(long id) {
        this.id = id;
    }
}
