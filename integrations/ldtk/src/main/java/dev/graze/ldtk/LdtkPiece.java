package dev.graze.ldtk;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game is asked about while a level is loaded: one value of an IntGrid, one kind of tile in a layer, or one
 * entity. Immutable.
 */
public final class LdtkPiece {

    private final LdtkLayer layer;
    private final int value;
    private final @Nullable LdtkEntity entity;

    LdtkPiece(LdtkLayer layer, int value, @Nullable LdtkEntity entity) {
        this.layer = layer;
        this.value = value;
        this.entity = entity;
    }

    /** Returns the name of its layer. */
    public String layer() {
        return layer.identifier();
    }

    /** Returns the kind of its layer, and so whether it is a value, a tile or an entity. */
    public LdtkLayer.Kind kind() {
        return layer.kind();
    }

    /** Returns the IntGrid's value or the tile's id, and 0 for an entity. Its cells get it as their {@code tag()}. */
    public int value() {
        return value;
    }

    /** Returns the name of the value or the entity, or the tile's first enum tag; or else "". */
    public String identifier() {
        if (entity != null) return entity.identifier();
        return tags().isEmpty() ? layer.valueNames.getOrDefault(value, "") : tags().get(0);
    }

    /** Returns the tile's enum tags or the entity's tags, unmodifiable. A value has none. */
    public List<String> tags() {
        return entity != null
                ? entity.tags()
                : Collections.unmodifiableList(layer.tiles.set().tags().getOrDefault(value, List.of()));
    }

    /** Returns the tile's custom data, or "". */
    public String customData() {
        return layer.tiles.set().customData().getOrDefault(value, "");
    }

    /**
     * Returns the width of its cell, tile or entity, in pixels: the room for a {@linkplain LevelLoader#shapes shape}.
     */
    public double width() {
        return entity != null ? entity.bounds().width() : side();
    }

    /** Returns the height of its cell, tile or entity, in pixels. */
    public double height() {
        return entity != null ? entity.bounds().height() : side();
    }

    private int side() {
        return kind() == LdtkLayer.Kind.TILES ? layer.tiles.set().size() : layer.gridSize();
    }

    /** Returns the entity, or null for a value or a tile. */
    public @Nullable LdtkEntity entity() {
        return entity;
    }

    @Override
    public String toString() {
        return layer + ", " + (entity != null ? entity : (kind() == LdtkLayer.Kind.TILES ? "tile " : "value ") + value);
    }
}
