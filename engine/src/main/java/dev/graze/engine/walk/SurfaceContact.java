package dev.graze.engine.walk;

import dev.graze.api.Collider;
import dev.graze.api.Tile;
import dev.graze.api.TileLayer;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Touch;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A floor, a wall or a ceiling that a walker has met, or none. Mutable. */
final class SurfaceContact {
    long ref = Refs.NONE;
    int column;
    int row;
    int tag;
    double normalX;
    double normalY;

    /** What the game reads the tile through, once it has asked. */
    private @Nullable Tile<?> view;

    /** Returns the tile, or null if the collider is none or no tile layer. */
    @SuppressWarnings("unchecked")
    <T extends @Nullable Object> @Nullable Tile<T> tile(@Nullable Collider<T> collider, Refs<T> refs) {
        if (!(collider instanceof TileLayer)) return null;
        if (view == null) view = new SurfaceTile<>(this, refs);
        return (Tile<T>) view;
    }

    boolean isSet() {
        return ref != Refs.NONE;
    }

    void clear() {
        ref = Refs.NONE;
    }

    void set(Touch touch, Refs<?> refs) {
        ref = refs.of(touch.owner);
        column = touch.column;
        row = touch.row;
        tag = touch.tag;
        setNormal(touch.normalX, touch.normalY);
    }

    void set(SurfaceContact other) {
        ref = other.ref;
        column = other.column;
        row = other.row;
        tag = other.tag;
        setNormal(other.normalX, other.normalY);
    }

    void setNormal(double x, double y) {
        normalX = x;
        normalY = y;
    }

    long hash(long start, Refs<?> refs) {
        if (!isSet()) return start;
        return Hash.add(Hash.add(Hash.add(start, refs.id(ref), tag), column, row), normalX, normalY);
    }

    void write(BodyOutput out, Refs<?> refs) throws IOException {
        refs.write(ref, out);
        if (!isSet()) return;
        out.putInt(column);
        out.putInt(row);
        out.putInt(tag);
        out.putNumbers(normalX, normalY);
    }

    void read(BodyInput in, Refs<?> refs) throws IOException {
        ref = refs.read(in);
        if (!isSet()) return;
        column = in.getInt();
        row = in.getInt();
        tag = in.getInt();
        setNormal(in.getMeasure(), in.getMeasure());
    }
}
