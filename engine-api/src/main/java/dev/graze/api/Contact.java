package dev.graze.api;

import org.jspecify.annotations.Nullable;

/**
 * Two colliders that touch, seen from the mover {@link #a()}. The geometry is that of the moment of detection, even if
 * a collider has moved since. A collider of many parts (concave, compound, tiles) has one contact per pair, which leads
 * out through its nearest open face.
 *
 * <p>Contacts are reused. One passed to a listener is valid during that call, one from a world's or a collider's
 * list until the next step or restore, and one from a {@link Query} until that query's next search. Graze implements
 * this interface, and it may gain methods.
 *
 * @param <T> the game's data on each collider
 */
public interface Contact<T extends @Nullable Object> {
    /**
     * Returns the mover: the collider that is not static, or else the one with the lower id. A layered listener gets
     * the one from its first layers, and {@link Collider#contacts()} and {@link Query#contacts} the collider that was
     * asked about.
     */
    Collider<T> a();

    /** Returns the obstacle. */
    Collider<T> b();

    /**
     * Returns the data of {@link #a()}. In an end, and in a copy of one, that is the data it had when a step last found
     * this contact: it still names the entity that left, even if a pool has given the collider to another.
     */
    default T dataA() {
        return a().data();
    }

    /** Like {@link #dataA()}, for {@link #b()}. */
    default T dataB() {
        return b().data();
    }

    /** Returns the side of {@code b} that {@code a} touches. */
    Side side();

    /** Returns where the centre of {@code a} is, seen from the bounds of {@code b}, or of its part or tile. */
    Region region();

    /** Returns x of the unit vector from {@code b} to {@code a} along the shortest way out. */
    double normalX();

    /** Returns y of the unit vector from {@code b} to {@code a} along the shortest way out. */
    double normalY();

    /** Returns how far {@code a} must go along the normal to only touch {@code b}: 0 if it only touches now. */
    double depth();

    /**
     * Returns x of the contact point: where on the outline of {@code b} the two touch once {@code a} has gone out along
     * the normal. If that is a stretch, its middle.
     */
    double pointX();

    /** Returns y of the contact point. */
    double pointY();

    /**
     * Returns the share of its way, from 0 to 1, at which a swept collider made this contact; the depth is then 0 and
     * the rest is as at that moment. Any other contact has 1.
     */
    double time();

    /** Returns the column of the tile, or -1 if neither collider is a tile layer. */
    int tileColumn();

    /** Returns the row of the tile, or -1 if neither collider is a tile layer. */
    int tileRow();

    /** Returns the {@linkplain TileLayer.Kind#tag() tag} that the tile had in that step, or 0 if there is no tile. */
    int tileTag();

    /** Returns an immutable copy that stays valid. */
    Contact<T> copy();
}
