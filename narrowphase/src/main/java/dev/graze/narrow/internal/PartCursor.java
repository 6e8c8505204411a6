package dev.graze.narrow.internal;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.api.internal.BoxTree;
import dev.graze.api.internal.OrientedBox;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.ShapeAccess;
import dev.graze.api.internal.Tolerance;
import dev.graze.internal.Sorting;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the convex parts of a body whose bounds meet an area: a shape's in order, tiles by row and then column.
 * Of a shape with a {@link BoxTree} it takes only those that may meet the area themselves, in the tree's order. It
 * holds one part at a time, so an area with millions of tiles needs no memory.
 */
@SuppressWarnings("ReferenceEquality") // Identity only spares a store.
public final class PartCursor implements Solid {
    private final Part part = new Part();
    private final Box area = new Box();
    /** The area as a turned shape sees it, so that most of its parts are passed over without turning them. */
    private final Box unturnedArea = new Box();

    /** What a shape with a tree is searched for, in the world and as that shape sees it. */
    private final OrientedBox wanted = new OrientedBox();

    private final OrientedBox localWanted = new OrientedBox();
    private boolean isAlongPath;

    /** The tree of the current shape, or null. With one, {@code nextIndex} is a node. */
    private @Nullable BoxTree tree;

    private Body body = new Body();
    private int nextIndex;
    private int partCount;
    private int firstColumn;
    private int lastColumn;
    private int lastRow;
    private @Nullable Shape tile;

    /** Where the search of the rows goes on. */
    private int nextColumn;

    private int nextRow;

    /** The cells of the large tiles in the area, in order, to be merged with the others. */
    private int[] largeCells = {};

    private int largeCount;
    private int nextLarge;
    private final IntPredicate addLargeTile = this::addLargeTile;
    private @Nullable PartCursor twin;

    /** Makes a cursor of no body. */
    public PartCursor() {}

    /** Chooses the body, and returns this. */
    public PartCursor of(Body newBody) {
        if (body != newBody) body = newBody;
        return this;
    }

    @Override
    public void open(Box newArea) {
        isAlongPath = false;
        start(newArea);
    }

    /**
     * Like {@link #open}, for the current piece of a path. Of a shape with a tree it leaves out what is off the path.
     */
    public void open(PathPieces pieces) {
        isAlongPath = true;
        pieces.cover(wanted);
        start(pieces.area());
    }

    @Override
    public Box bounds() {
        return body;
    }

    private void start(Box newArea) {
        area.setAround(newArea, 0);
        part.owner = body.id;
        part.magnitude = body.magnitude;
        nextIndex = 0;
        if (body.kind == Body.TILES) {
            openTiles(tiles());
        } else {
            partCount = body.partCount();
            part.setNoTile();
            useTree(partCount == 1 ? null : ShapeAccess.treeOf(body.shape()), body.x, body.y, body.cos, body.sin);
            if (body.isTurned()) unturnArea();
        }
    }

    @Override
    public boolean next() {
        do {
            while (nextPartIndex()) {
                if (body.isTurned() && isAside(body.shape().part(part.index))) continue;
                place();
                if (part.meets(area)) return true;
            }
        } while (body.kind == Body.TILES && nextTile(tiles()));
        return false;
    }

    @Override
    public Part part() {
        return part;
    }

    /** A body by itself serves contacts, which no one-way side affects. */
    @Override
    public void openOneWay(Box newArea, Side side) {
        open(newArea);
    }

    @Override
    public void widen(Part copy) {
        if (body.kind != Body.TILES || !tiles().isFull(part.column, part.row)) return;
        copy.minX = body.x + tiles().endOfRun(part.column, part.row, -1) * tiles().tileWidth();
        copy.maxX = body.x + (tiles().endOfRun(part.column, part.row, 1) + 1) * tiles().tileWidth();
    }

    @Override
    public boolean isHiddenByTile(double normalX, double normalY) {
        return body.kind == Body.TILES
                && tiles().isFull(part.column, part.row)
                && tiles().isFull(part.column + (int) normalX, part.row + (int) normalY);
    }

    @Override
    public PartCursor twin() {
        if (twin == null) twin = new PartCursor();
        return twin.of(body);
    }

    /** Returns the shape of the current part's tile. */
    public Shape tile() {
        return Require.present("tile", tile);
    }

    /** Returns the least x of the current part's cell. */
    public double tileX() {
        return body.x + part.column * tiles().tileWidth();
    }

    /** Returns the least y of the current part's cell. */
    public double tileY() {
        return body.y + part.row * tiles().tileHeight();
    }

    /** Returns whether a point is where the current tile ends and the next cell starts. */
    boolean isOnFarEdgeOfCell(double x, double y) {
        double width = tiles().tileWidth();
        double height = tiles().tileHeight();
        return (tile().maxX() == width && x >= body.x + (part.column + 1) * width)
                || (tile().maxY() == height && y >= body.y + (part.row + 1) * height);
    }

    /** Leaves out the remaining parts of the current tile. */
    public void skipTile() {
        partCount = 0;
    }

    private boolean nextPartIndex() {
        if (tree == null || partCount == 0) {
            if (nextIndex >= partCount) return false;
            part.index = nextIndex++;
            return true;
        }
        int leaf = tree.nextLeaf(nextIndex, localWanted);
        if (leaf == BoxTree.END) {
            partCount = 0;
            return false;
        }
        part.index = tree.item(leaf);
        nextIndex = leaf + 1;
        return true;
    }

    /** Takes the tree of the next shape, or null, and where that shape is. */
    private void useTree(@Nullable BoxTree next, double x, double y, double cos, double sin) {
        if (tree != next) tree = next;
        if (next == null) return;
        if (!isAlongPath) wanted.setBounds(area.minX, area.minY, area.maxX, area.maxY);
        localWanted.setLocal(wanted, x, y, cos, sin);
        localWanted.widen(2 * body.tolerance(0));
    }

    private void unturnArea() {
        double x = area.centreX() - body.x;
        double y = area.centreY() - body.y;
        double halfWidth = (area.maxX - area.minX) / 2;
        double halfHeight = (area.maxY - area.minY) / 2;
        double rounding = Tolerance.at(body.magnitude + Math.abs(x) + Math.abs(y) + halfWidth + halfHeight);
        double alongX = Math.abs(body.cos) * halfWidth + Math.abs(body.sin) * halfHeight + rounding;
        double alongY = Math.abs(body.sin) * halfWidth + Math.abs(body.cos) * halfHeight + rounding;
        unturnedArea.setBounds(-alongX, -alongY, alongX, alongY);
        unturnedArea.setMoved(unturnedArea, body.cos * x + body.sin * y, body.cos * y - body.sin * x);
    }

    /** An endless area gives NaN, which leaves nothing aside. */
    private boolean isAside(ConvexPart convex) {
        return convex.minX() > unturnedArea.maxX
                || convex.maxX() < unturnedArea.minX
                || convex.minY() > unturnedArea.maxY
                || convex.maxY() < unturnedArea.minY;
    }

    private void openTiles(Tiles tiles) {
        partCount = 0;
        // The bounds alone must decide, even for a tile that ends exactly where the area starts.
        double rounding = body.tolerance(0);
        firstColumn = tiles.firstColumn(area.minX - body.x - rounding);
        lastColumn = tiles.lastColumn(area.maxX - body.x + rounding);
        lastRow = firstColumn > lastColumn ? -1 : tiles.lastRow(area.maxY - body.y + rounding);
        nextColumn = firstColumn;
        nextRow = tiles.firstRow(area.minY - body.y - rounding);
        largeCount = 0;
        nextLarge = 0;
        if (!tiles.hasLargeTiles()) return;
        tiles.findLargeTiles(
                area.minX - body.x - rounding,
                area.minY - body.y - rounding,
                area.maxX - body.x + rounding,
                area.maxY - body.y + rounding,
                addLargeTile);
        Sorting.sort(largeCells, largeCount);
    }

    private boolean addLargeTile(int slot) {
        if (largeCount == largeCells.length) largeCells = Arrays.copyOf(largeCells, 2 * largeCount + 4);
        largeCells[largeCount++] = tiles().cellOfLargeTile(slot);
        return true;
    }

    private boolean nextTile(Tiles tiles) {
        while (nextRow <= lastRow) {
            nextColumn = tiles.nextColumn(nextColumn, lastColumn, nextRow);
            if (nextColumn <= lastColumn) break;
            nextColumn = firstColumn;
            nextRow = tiles.nextRow(nextRow + 1, lastRow, firstColumn, lastColumn);
        }
        boolean hasSmall = nextRow <= lastRow;
        if (nextLarge < largeCount && (!hasSmall || largeCells[nextLarge] < nextRow * tiles.columns() + nextColumn)) {
            part.column = largeCells[nextLarge] % tiles.columns();
            part.row = largeCells[nextLarge++] / tiles.columns();
        } else if (hasSmall) {
            part.column = nextColumn++;
            part.row = nextRow;
        } else {
            return false;
        }
        TileLayer.Kind found = Require.present("kind", tiles.kind(part.column, part.row));
        if (tile != found.shape()) tile = found.shape();
        part.setTileKind(found.tag(), found.oneWay());
        nextIndex = 0;
        partCount = tile().partCount();
        useTree(ShapeAccess.treeOf(tile()), tileX(), tileY(), 1, 0);
        return true;
    }

    private void place() {
        if (body.kind == Body.TILES) {
            placeInCell(tile().part(part.index), tiles());
        } else {
            part.place(body, part.index);
        }
    }

    private void placeInCell(ConvexPart convex, Tiles tiles) {
        double width = tiles.tileWidth();
        double height = tiles.tileHeight();
        part.place(convex, body.x + part.column * width, body.y + part.row * height);
        // An edge on the cell's far side is the very number at which the next cell starts.
        if (convex.maxX() == width) part.maxX = Math.max(part.minX, body.x + (part.column + 1) * width);
        if (convex.maxY() == height) part.maxY = Math.max(part.minY, body.y + (part.row + 1) * height);
    }

    private Tiles tiles() {
        return body.tiles();
    }
}
