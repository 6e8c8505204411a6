package dev.graze.tiled;

import dev.graze.levels.Affine;
import dev.graze.levels.Fault;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tiles of a set, and how it places them. Only its reader changes it. */
final class Tileset {
    final Map<Integer, TiledTile> tiles = new HashMap<>();
    String name = "";
    String className = "";
    Properties properties = Properties.NONE;

    /** Whether each tile has an image of its own, so that the size below is merely that of the largest. */
    boolean isCollection;

    /** Whether the diagonal flag turns a tile by 60 degrees. */
    boolean isOnHexagons;

    double tileWidth;
    double tileHeight;
    double offsetX;
    double offsetY;

    /** Where a tile object's position is in its box, as shares of its size from the top left. */
    double anchorX;

    double anchorY = 1;
    boolean fillsCell;
    boolean keepsAspect;

    /** Why it could not be read. It is kept until the game loads one of its tiles. */
    @Nullable
    Fault fault;

    TiledTile tile(int id) {
        TiledTile described = tiles.get(id);
        if (described != null) return described;
        return new TiledTile(
                this,
                id,
                isCollection ? 0 : tileWidth,
                isCollection ? 0 : tileHeight,
                "",
                Properties.NONE,
                Collections.emptyList());
    }

    /** Returns the map from a tile's own pixels to those of a cell, from the top left of the cell's box. */
    Affine inCell(TiledTile tile, int gid, Cells cells) {
        double width = fillsCell ? cells.tileWidth : tile.width;
        double height = fillsCell ? cells.tileHeight : tile.height;
        return inBox(tile, gid, width, height, keepsAspect).translated(0, cells.height - height);
    }

    /** Returns the map from a tile's own pixels to those of an object of a size, from the object's position. */
    Affine inObject(TiledTile tile, int gid, double width, double height, boolean mayKeepAspect) {
        return inBox(tile, gid, width, height, keepsAspect && mayKeepAspect).then(fromAnchor(width, height));
    }

    /** Returns the map from the pixels of an object's box to those around its position. */
    Affine fromAnchor(double width, double height) {
        return Affine.IDENTITY.translated(-anchorX * width, -anchorY * height);
    }

    /** Returns whether a tile that is stretched to a box fills that box, whatever its own size is. */
    boolean fillsAnyBox() {
        return !keepsAspect && offsetX == 0 && offsetY == 0;
    }

    /**
     * Returns how a gid flips or turns a box of a size. A box that is turned on its side keeps its bottom left corner
     * in place.
     */
    Affine flips(int gid, double width, double height) {
        boolean swaps = (gid & Chunk.FLIP_DIAGONAL) != 0 && !isOnHexagons;
        Affine flipped = swaps ? Affine.IDENTITY.transposed() : Affine.IDENTITY;
        if ((gid & Chunk.FLIP_HORIZONTAL) != 0) flipped = flipped.scaled(-1, 1).translated(swaps ? height : width, 0);
        if ((gid & Chunk.FLIP_VERTICAL) != 0) flipped = flipped.scaled(1, -1).translated(0, swaps ? width : height);
        if (!isOnHexagons) return flipped.translated(0, swaps ? height - width : 0);
        int degrees = ((gid & Chunk.FLIP_DIAGONAL) != 0 ? 60 : 0) + ((gid & Chunk.TURN_120) != 0 ? 120 : 0);
        return flipped.translated(-width / 2, -height / 2).rotated(degrees).translated(width / 2, height / 2);
    }

    /** Fits the tile to a box, flips it, and adds the offset, which is stretched but never flipped. */
    private Affine inBox(TiledTile tile, int gid, double width, double height, boolean fitsInside) {
        if (!(tile.width > 0 && tile.height > 0)) {
            throw new Fault(
                    "the file does not say how large the image of " + tile + " is: save its tileset again in Tiled");
        }
        double scaleX = width / tile.width;
        double scaleY = height / tile.height;
        if (fitsInside) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        Affine fitted = Affine.IDENTITY.scaled(scaleX, scaleY);
        if (fitsInside) {
            fitted = fitted.translated((width - tile.width * scaleX) / 2, (height - tile.height * scaleY) / 2);
        }
        return fitted.then(flips(gid, width, height)).translated(offsetX * scaleX, offsetY * scaleY);
    }
}
