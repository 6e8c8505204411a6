package dev.graze.tiled;

import dev.graze.api.Aabb;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object layer, with what it inherits from its template and its tile. Immutable; in the map's pixels.
 */
public final class TiledObject {
    /** What was drawn. More may come: give a switch a default. */
    public enum Kind {
        /** A rectangle, which may have no size. */
        RECTANGLE,
        /** An ellipse. Unless it is a circle, it collides as a polygon of 32 sides. */
        ELLIPSE,
        /** A rectangle with two round ends. */
        CAPSULE,
        /** A closed outline. */
        POLYGON,
        /** An open line, which collides as its segments. */
        POLYLINE,
        /** A point. */
        POINT,
        /** A label, which collides as its box. */
        TEXT,
        /** A tile, which collides as its collision shapes or else its rectangle. */
        TILE
    }

    final ObjectValues values;
    private final int id;
    private final double x;
    private final double y;

    TiledObject(int id, double x, double y, ObjectValues values) {
        this.id = id;
        this.x = x;
        this.y = y;
        this.values = values;
    }

    /** Returns its id in the map, or 0 in a file that has none. */
    public int id() {
        return id;
    }

    /** Returns its name, or "". */
    public String name() {
        return values.name;
    }

    /** Returns its class, which older files call its type: its own, its template's, its tile's or "". */
    public String className() {
        return values.className;
    }

    /** Returns its custom properties over its template's and its tile's, as {@link TiledFile#properties()} does. */
    public Map<String, String> properties() {
        return values.properties;
    }

    /** Returns what was drawn. */
    public Kind kind() {
        return values.kind;
    }

    /** Returns its tile, or null if it is no tile object. */
    public @Nullable TiledTile tile() {
        return values.tile;
    }

    /** Returns x of its position, with the offsets of its layer and groups. {@link LoadedMap#worldX} converts it. */
    public double x() {
        return x;
    }

    /** Returns y of its position, which grows downwards. {@link LoadedMap#worldY} converts it. */
    public double y() {
        return y;
    }

    /** Returns its width before rotation. */
    public double width() {
        return values.width;
    }

    /** Returns its height before rotation. */
    public double height() {
        return values.height;
    }

    /** Returns its rotation about its position, in degrees clockwise on the screen. */
    public double rotationDegrees() {
        return values.rotation;
    }

    /** Returns whether it is shown in the editor. A hidden object is loaded like any other. */
    public boolean isVisible() {
        return values.visible;
    }

    /** Returns the bounds of its points, or else of its rotated rectangle. */
    public Aabb bounds() {
        return extent().toAabb();
    }

    Extent extent() {
        Affine placed = Affine.IDENTITY;
        double[] points = Figures.corners(values.width, values.height);
        TiledTile tile = values.tile;
        if (tile != null && tile.width > 0 && tile.height > 0) {
            placed = tile.tileset.inObject(tile, 0, values.width, values.height, false);
            points = Figures.corners(tile.width, tile.height);
        } else if (values.kind == Kind.POLYGON || values.kind == Kind.POLYLINE) {
            points = values.points;
        }
        Extent extent = new Extent();
        if (values.kind == Kind.POINT || points.length == 0) points = new double[2];
        double[] mapped = placed.rotated(values.rotation).translated(x, y).apply(points);
        for (int i = 0; i < mapped.length; i += 2) extent.add(mapped[i], mapped[i + 1]);
        return extent;
    }

    @Override
    public String toString() {
        return "object " + id + (name().isEmpty() ? "" : " " + Node.quoted(name()));
    }
}
