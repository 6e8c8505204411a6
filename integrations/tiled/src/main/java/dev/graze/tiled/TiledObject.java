package dev.graze.tiled;

import dev.graze.api.Aabb;
import dev.graze.levels.Affine;
import dev.graze.levels.Extent;
import dev.graze.levels.Names;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object layer, with what it inherits from its template and its tile, or a collision shape of a tile.
 * Immutable. Its position, points and bounds are in the pixels in which the map or the tile is drawn. Its size is as it
 * was saved, which on an isometric grid is along the cells' edges.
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
    private final Affine projection;
    private final int id;
    private final double x;
    private final double y;

    TiledObject(int id, double savedX, double savedY, Affine projection, ObjectValues values) {
        this.id = id;
        this.projection = projection;
        x = projection.x(savedX, savedY);
        y = projection.y(savedX, savedY);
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
        return values.properties.values();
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

    /** Returns x and y of a polygon's or a polyline's points in turns, where they are drawn. Other kinds have none. */
    public double[] points() {
        boolean hasPoints = values.kind == Kind.POLYGON || values.kind == Kind.POLYLINE;
        return hasPoints ? figure().translated(x, y).apply(values.points) : new double[0];
    }

    /** Returns the map from its own pixels to those around its position. Tiles and text stand upright on any grid. */
    Affine figure() {
        if (values.kind == Kind.TILE || values.kind == Kind.TEXT) return turn();
        return new Affine(projection.xx(), projection.xy(), projection.yx(), projection.yy(), 0, 0).then(turn());
    }

    Affine turn() {
        return Affine.IDENTITY.rotated(values.rotation);
    }

    /** Returns whether it marks a place, or is what a stray click leaves: it has no length and no area. */
    boolean isMarker() {
        Aabb box = extent().requireWithinWorld().toAabb();
        return values.fault == null && box.minX() == box.maxX() && box.minY() == box.maxY();
    }

    Extent extent() {
        Affine placed = Affine.IDENTITY;
        double[] points = Figures.corners(values.width, values.height);
        TiledTile tile = values.tile;
        if (tile != null && tile.width > 0 && tile.height > 0) {
            placed = tile.tileset.inObject(tile, values.gid, values.width, values.height, false);
            points = Figures.corners(tile.width, tile.height);
        } else if (tile != null) {
            placed = tile.tileset.fromAnchor(values.width, values.height);
        } else if (values.kind == Kind.POLYGON || values.kind == Kind.POLYLINE) {
            points = values.points;
        }
        Extent extent = new Extent();
        if (values.kind == Kind.POINT || points.length == 0) points = new double[2];
        double[] mapped = placed.then(figure()).translated(x, y).apply(points);
        for (int i = 0; i < mapped.length; i += 2) extent.add(mapped[i], mapped[i + 1]);
        return extent;
    }

    @Override
    public String toString() {
        return "object " + id + (name().isEmpty() ? "" : " " + Names.quoted(name()));
    }
}
