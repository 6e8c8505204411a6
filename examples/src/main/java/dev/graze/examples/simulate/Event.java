package dev.graze.examples.simulate;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.Locale;

/**
 * An event packed into a long, so that recording one allocates nothing. From the top: 28 bits each for the ids of the
 * mover and the obstacle, 2 for the kind, 2 for the side, 4 for the region.
 */
@SuppressWarnings("EnumOrdinal") // The order of sides and regions is part of the API.
final class Event {
    private static final int SIDE_SHIFT = 4;
    private static final int KIND_SHIFT = 6;
    private static final int OBSTACLE_SHIFT = 8;
    private static final int MOVER_SHIFT = 36;
    private static final long ID_MASK = (1L << 28) - 1;
    private static final int REGION_MASK = 15;

    /** In place of a side and a region: no region has this number. */
    private static final int NO_GEOMETRY = (1 << KIND_SHIFT) - 1;

    /** What a listener hears, or an entry in the world's list. */
    enum Kind {
        BEGIN,
        STAY,
        END,
        CONTACT
    }

    private Event() {}

    static long of(Kind kind, Contact<?> contact) {
        return of(kind, contact.a().id(), contact.b().id(), contact.side(), contact.region());
    }

    static long of(Kind kind, int mover, int obstacle, Side side, Region region) {
        return (long) mover << MOVER_SHIFT
                | (long) obstacle << OBSTACLE_SHIFT
                | (long) kind.ordinal() << KIND_SHIFT
                | (long) side.ordinal() << SIDE_SHIFT
                | region.ordinal();
    }

    /** Like {@link #of}, without the side and region at a tile: those depend on neighbours that the check ignores. */
    static long verifiable(Kind kind, Collider<?> mover, Collider<?> obstacle, Side side, Region region) {
        long event = of(kind, mover.id(), obstacle.id(), side, region);
        return obstacle instanceof TileLayer<?> ? event | NO_GEOMETRY : event;
    }

    static long verifiable(Kind kind, Contact<?> contact) {
        return verifiable(kind, contact.a(), contact.b(), contact.side(), contact.region());
    }

    static String describe(long event) {
        String pair = Kind.values()[(int) (event >> KIND_SHIFT & 3)].name().toLowerCase(Locale.ROOT) + " of "
                + (event >>> MOVER_SHIFT) + " with " + (event >> OBSTACLE_SHIFT & ID_MASK);
        if ((event & NO_GEOMETRY) == NO_GEOMETRY) return pair + " (tiles)";
        return pair + " (side " + Side.values()[(int) (event >> SIDE_SHIFT & 3)] + ", region "
                + Region.values()[(int) (event & REGION_MASK)] + ")";
    }
}
