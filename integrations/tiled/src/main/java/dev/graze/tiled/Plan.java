package dev.graze.tiled;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.levels.Affine;
import dev.graze.levels.Blocking;
import dev.graze.levels.Fault;
import dev.graze.levels.Load;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans the colliders of a map's layers, by the game's choices. */
final class Plan<T extends @Nullable Object> {

    /**
     * What a game has chosen for a piece that is loaded: a shape of its own, or else the collision shapes of each role.
     */
    record Chosen(
            Role role,
            @Nullable Shape shape,
            Map<Role, List<TiledObject>> drawn,
            @Nullable Side side) {}

    final TiledFile map;
    final Load<T> load;
    final Choices choices;
    final Figures figures;
    final Function<? super MapPiece, ? extends T> dataOf;

    Plan(TiledFile map, Load<T> load, Choices choices, Function<? super MapPiece, ? extends T> dataOf) {
        this.map = map;
        this.load = load;
        this.choices = choices;
        this.dataOf = dataOf;
        figures = new Figures(load.budget);
    }

    static Blocking blocking(Role role) {
        return role == Role.SENSOR ? Blocking.SENSOR : role == Role.ONE_WAY ? Blocking.ONE_WAY : Blocking.SOLID;
    }

    void add(TiledLayer layer) {
        try {
            if (layer.isTileLayer()) load.add(new TileGrid<>(this, layer));
            for (TiledObject object : layer.objects()) {
                add(new MapPiece(layer, object, object.tile(), object.values.gid), object);
            }
        } catch (Fault e) {
            throw new TiledException(map.source + ": " + layer, e);
        }
    }

    /** Asks the game about a piece, and returns null if it is left out. */
    @Nullable
    Chosen choose(MapPiece piece) {
        Role role = choices.roleOf(piece);
        if (role == Role.NONE) return null;
        if (piece.isUnknown()) return new Chosen(role, null, Map.of(), null);
        Shape shape = choices.shapes.apply(piece);
        Map<Role, List<TiledObject>> drawn = new EnumMap<>(Role.class);
        TiledTile tile = piece.tile();
        for (TiledObject each : shape == null && tile != null ? tile.shapes : List.<TiledObject>of()) {
            Role own = each.values.fault == null ? choices.shapeRoles.apply(each) : null;
            drawn.computeIfAbsent(own != null ? own : role, key -> new ArrayList<>())
                    .add(each);
        }
        boolean isOneWay = role == Role.ONE_WAY || drawn.containsKey(Role.ONE_WAY);
        return new Chosen(role, shape, drawn, isOneWay ? choices.sides.apply(piece) : null);
    }

    /** Returns a piece's shape for each role, and none if it is broken and the game skips such pieces. */
    Map<Role, Shape> shapesOf(MapPiece piece, Supplier<Map<Role, Shape>> maker) {
        try {
            return maker.get();
        } catch (Fault e) {
            Fault fault = e.in(String.valueOf(piece.object() != null ? piece.object() : piece.tile()))
                    .requireSkippable();
            if (choices.onBroken == null) throw fault;
            choices.onBroken.accept(new TiledException(map.source + ": " + piece.layer(), fault, false));
            return Map.of();
        }
    }

    /** Returns the shapes of a tile that is not broken, under a map from its own pixels. */
    Map<Role, Shape> shapesOf(TiledTile tile, Chosen chosen, Affine placed) {
        if (chosen.shape() != null) return Map.of(chosen.role(), placed.apply(chosen.shape()));
        if (!tile.hasShapes()) {
            return Map.of(chosen.role(), figures.outline(Figures.corners(tile.width, tile.height), placed));
        }
        Map<Role, Shape> shapes = new EnumMap<>(Role.class);
        chosen.drawn().forEach((role, drawn) -> {
            if (role != Role.NONE) shapes.put(role, figures.of(tile, drawn, placed));
        });
        return shapes;
    }

    private void add(MapPiece piece, TiledObject object) {
        Chosen chosen = choose(piece);
        if (chosen == null) return;
        Map<Role, Shape> shapes = shapesOf(piece, () -> {
            Map<Role, Shape> made = shapesOf(object, chosen);
            for (Shape shape : made.values()) load.requireWithinWorld(shape, object.x(), object.y());
            return made;
        });
        if (shapes.isEmpty()) return;
        T data = dataOf.apply(piece);
        TiledTile tile = object.tile();
        Affine flips = tile == null ? Affine.IDENTITY : tile.tileset.flips(object.values.gid, 0, 0);
        Side side = chosen.side() == null ? Side.TOP : flips.then(object.turn()).apply(chosen.side());
        shapes.forEach((role, shape) -> load.add(shape, object.x(), object.y(), blocking(role), side, data));
    }

    private Map<Role, Shape> shapesOf(TiledObject object, Chosen chosen) {
        ObjectValues values = object.values;
        if (values.fault != null) throw values.fault;
        Affine placed = object.figure().then(load.scaledFrom(0));
        TiledTile tile = values.tile;
        Shape own = chosen.shape();
        if (tile == null) return Map.of(chosen.role(), own != null ? placed.apply(own) : figures.plain(values, placed));
        Tileset set = tile.tileset;
        if (own == null && !tile.hasShapes() && set.fillsAnyBox() && values.width > 0 && values.height > 0) {
            // It fills its box, so the size of its image need not be known.
            Affine inObject = set.flips(values.gid, values.width, values.height)
                    .then(set.fromAnchor(values.width, values.height));
            return Map.of(
                    chosen.role(),
                    figures.outline(Figures.corners(values.width, values.height), inObject.then(placed)));
        }
        return shapesOf(
                tile,
                chosen,
                set.inObject(tile, values.gid, values.width, values.height, true)
                        .then(placed));
    }
}
