package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.internal.FilterArray;
import dev.graze.api.internal.Require;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.store.RemovedState;
import dev.graze.engine.store.Store;
import dev.graze.engine.tile.CellFormat;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One collider in a saved world: its flags, its pose in the world, and the settings that are not the defaults. */
final class ColliderFormat {
    /** The flags of an id that nobody holds. */
    static final int FREE = 0;

    static final int REMOVED = 1 << 1;
    static final int CHILD = 1 << 2;
    static final int WALKER = 1 << 3;

    private static final int HELD = 1;
    private static final int STATIC = 1 << 4;
    private static final int TILES = 1 << 5;
    private static final int DISABLED = 1 << 6;
    private static final int SENSOR = 1 << 7;
    private static final int SWEPT = 1 << 8;
    private static final int MIRRORS_X = 1 << 9;
    private static final int MIRRORS_Y = 1 << 10;
    private static final int TURNED = 1 << 11;
    private static final int HAS_FILTER = 1 << 12;
    private static final int HAS_SOLIDITY = 1 << 13;
    private static final int ALL_FLAGS = (1 << 14) - 1;

    private ColliderFormat() {}

    /** Writes a collider, or an id that is free, and returns its flags. */
    static <T extends @Nullable Object> int write(Core<T> core, int id, BodyOutput out) throws IOException {
        if (!core.store.isHeld(id)) return writeFlags(FREE, out);
        Handle<T> collider = (Handle<T>) core.store.handle(id);
        RemovedState<T> last = collider.removedState();
        double rotation = last != null ? last.placedRotation() : core.placements.rotation(id);
        int flags = writeFlags(
                flagsOf(collider) | flag(rotation != 0, TURNED) | flag(isChild(collider, core.store), CHILD), out);
        out.putShape(last != null ? last.placedShape() : core.placements.shape(id));
        out.putNumbers(collider.x(), collider.y());
        if (has(flags, TURNED)) out.putNumber(rotation);
        if (collider instanceof TileLayerHandle<T> layer) {
            out.putInt(layer.columns());
            out.putInt(layer.rows());
            out.putNumbers(layer.tileWidth(), layer.tileHeight());
            CellFormat.write(layer.grid(), out);
        }
        if (has(flags, HAS_FILTER)) {
            out.putLong(collider.layers());
            out.putLong(collider.mask());
        }
        if (has(flags, HAS_SOLIDITY)) {
            out.putLong(collider.solidMask());
            out.putSide(collider.oneWay());
            out.putNumber(collider.weight());
        }
        return flags;
    }

    /**
     * Adds a collider with no data yet, by the calls that a game would make, so with their checks. Returns its flags.
     * One that is removed is added as it last was, and a free id gets a stand-in that the caller must remove.
     */
    static <T extends @Nullable Object> int read(GrazeWorld<T> world, Core<T> core, Shape standIn, BodyInput in)
            throws IOException {
        int flags = in.getByte() << Byte.SIZE | in.getByte();
        BodyInput.require(flags == FREE || (has(flags, HELD) && flags <= ALL_FLAGS), "a collider's flags");
        if (flags == FREE) {
            world.add(noData(), standIn, 0, 0);
            return FREE;
        }
        Shape shape = in.getShape();
        double x = in.getNumber();
        double y = in.getNumber();
        double rotation = has(flags, TURNED) ? Require.finite("rotation", in.getNumber()) : 0;
        Collider<T> collider;
        if (has(flags, TILES)) {
            BodyInput.require(has(flags, STATIC) && rotation == 0, "a tile layer");
            collider = readLayer(world, core, shape, x, y, in);
        } else {
            // A shape may be within the limit only once it is turned.
            Shape first = rotation == 0 ? shape : standIn;
            collider = has(flags, STATIC) ? world.addStatic(noData(), first, x, y) : world.add(noData(), first, x, y);
            if (rotation != 0) core.placements.setShape(collider.id(), shape, rotation);
        }
        readSettings(collider, flags, in);
        return flags;
    }

    static boolean has(int flags, int flag) {
        return (flags & flag) != 0;
    }

    private static int writeFlags(int flags, BodyOutput out) throws IOException {
        out.write(flags >> Byte.SIZE);
        out.write(flags);
        return flags;
    }

    private static int flagsOf(Collider<?> collider) {
        return HELD
                | flag(collider.isRemoved(), REMOVED)
                | flag(collider.walker() != null, WALKER)
                | flag(collider.isStatic(), STATIC)
                | flag(collider instanceof TileLayer, TILES)
                | flag(!collider.isEnabled(), DISABLED)
                | flag(collider.isSensor(), SENSOR)
                | flag(collider.isSwept(), SWEPT)
                | flag(collider.childrenMirroredX(), MIRRORS_X)
                | flag(collider.childrenMirroredY(), MIRRORS_Y)
                | flag(
                        collider.layers() != FilterArray.DEFAULT_LAYERS || collider.mask() != FilterArray.DEFAULT_MASK,
                        HAS_FILTER)
                | flag(collider.solidMask() != -1 || collider.oneWay() != null || collider.weight() != 1, HAS_SOLIDITY);
    }

    /**
     * A removed child whose parent has given up its id is saved as a child only if the offset, rotation or shape that
     * the game set differs from what it had in the world.
     */
    private static <T extends @Nullable Object> boolean isChild(Handle<T> collider, Store<T> store) {
        Collider<T> parent = collider.parent();
        if (parent != null && store.holdsId(parent)) return true;
        RemovedState<T> last = collider.removedState();
        if (last == null || collider instanceof TileLayer) return false;
        return last.offsetX() != 0
                || last.offsetY() != 0
                || last.rotation() != last.placedRotation()
                || !last.shape().equals(last.placedShape());
    }

    /** The {@code cover} is the box around all the tiles that the layer has ever had. */
    private static <T extends @Nullable Object> Collider<T> readLayer(
            GrazeWorld<T> world, Core<T> core, Shape cover, double x, double y, BodyInput in) throws IOException {
        int columns = in.getInt();
        int rows = in.getInt();
        in.requireRoom((long) columns * rows, 1);
        Collider<T> layer = world.addTiles(noData(), columns, rows, in.getNumber(), in.getNumber(), x, y);
        Shape cells = layer.shape();
        BodyInput.require(
                cover.minX() <= 0 && cover.minY() <= 0 && cover.maxX() >= cells.maxX() && cover.maxY() >= cells.maxY(),
                "a tile layer's bounds");
        core.placements.setShape(layer.id(), cover, 0);
        CellFormat.read(core.space.tileLayers(), layer.id(), in);
        return layer;
    }

    private static void readSettings(Collider<?> collider, int flags, BodyInput in) throws IOException {
        if (has(flags, HAS_FILTER)) {
            collider.setLayers(in.getLong());
            collider.setMask(in.getLong());
        }
        if (has(flags, HAS_SOLIDITY)) {
            collider.setSolidMask(in.getLong());
            collider.setOneWay(in.getSide());
            collider.setWeight(in.getNumber());
        }
        if (has(flags, DISABLED)) collider.setEnabled(false);
        if (has(flags, SENSOR)) collider.setSensor(true);
        if (has(flags, SWEPT)) collider.setSwept(true);
        if (has(flags, MIRRORS_X)) collider.setChildrenMirroredX(true);
        if (has(flags, MIRRORS_Y)) collider.setChildrenMirroredY(true);
    }

    private static int flag(boolean isSet, int flag) {
        return isSet ? flag : 0;
    }

    @SuppressWarnings({"NullAway", "TypeParameterUnusedInFormals"}) // The data follows before the game gets the world.
    private static <T extends @Nullable Object> T noData() {
        return null;
    }
}
