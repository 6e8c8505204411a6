package dev.graze.tiled;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tiles of a set, and how it places them. Only its reader changes it. */
final class Tileset {
    final Map<Integer, TiledTile> tiles = new HashMap<>();
    String name = "";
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
    TiledException fault;

    TiledTile tile(int id) {
        TiledTile described = tiles.get(id);
        if (described != null) return described;
        return new TiledTile(this, id, tileWidth, tileHeight, "", Collections.emptyMap(), Collections.emptyList());
    }

    /** Returns the map from a tile's own pixels to those of a cell, from the cell's top left. */
    Affine inCell(TiledTile tile, int gid, double cellWidth, double cellHeight) {
        boolean isDiagonal = (gid & Chunk.FLIP_DIAGONAL) != 0;
        double width = fillsCell ? cellWidth : isDiagonal ? tile.height : tile.width;
        double height = fillsCell ? cellHeight : isDiagonal ? tile.width : tile.height;
        return inBox(tile, gid, width, height, keepsAspect).translated(0, cellHeight - height);
    }

    /** Returns the map from a tile's own pixels to those of an object of a size, from the object's position. */
    Affine inObject(TiledTile tile, int gid, double width, double height, boolean mayKeepAspect) {
        return inBox(tile, gid, width, height, keepsAspect && mayKeepAspect)
                .translated(-anchorX * width, -anchorY * height);
    }

    /** Flips the tile, fits it to a box and adds the offset, which is stretched but never flipped. */
    private Affine inBox(TiledTile tile, int gid, double boxWidth, double boxHeight, boolean fitsInside) {
        boolean isDiagonal = (gid & Chunk.FLIP_DIAGONAL) != 0;
        double width = isDiagonal ? tile.height : tile.width;
        double height = isDiagonal ? tile.width : tile.height;
        Affine flipped = isDiagonal ? Affine.IDENTITY.transposed() : Affine.IDENTITY;
        if ((gid & Chunk.FLIP_HORIZONTAL) != 0) flipped = flipped.scaled(-1, 1).translated(width, 0);
        if ((gid & Chunk.FLIP_VERTICAL) != 0) flipped = flipped.scaled(1, -1).translated(0, height);
        double scaleX = width > 0 ? boxWidth / width : 1;
        double scaleY = height > 0 ? boxHeight / height : 1;
        Affine placed = flipped.translated(offsetX, offsetY);
        if (!fitsInside) return placed.scaled(scaleX, scaleY);
        double scale = Math.min(scaleX, scaleY);
        return placed.scaled(scale, scale).translated((boxWidth - width * scale) / 2, (boxHeight - height * scale) / 2);
    }
}
