package dev.graze.tiled;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.levels.Load;
import dev.graze.levels.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what of a map becomes colliders, and adds them to a world. Until something is chosen, every layer is solid;
 * after that, only what was chosen is loaded. A name stands for each layer that has it as its name or its path, and for
 * all layers in a group with that path. A name that stands for none gets a {@link TiledException}.
 */
public final class MapLoader {
    private final TiledFile map;
    private final Choices choices = new Choices();

    MapLoader(TiledFile map) {
        this.map = map;
    }

    /** Makes some layers solid, and returns this. */
    public MapLoader solid(String... layerNames) {
        return assign(Role.SOLID, layerNames);
    }

    /** Makes some layers sensors, and returns this. */
    public MapLoader sensor(String... layerNames) {
        return assign(Role.SENSOR, layerNames);
    }

    /** Makes some layers block only on their top, and returns this. */
    public MapLoader oneWay(String... layerNames) {
        return assign(Role.ONE_WAY, layerNames);
    }

    /**
     * Chooses a role for each object and kind of tile, and returns this. Where it gives null, the layer's role holds.
     * It is not asked about a piece whose tileset or template is missing: that is an error, in any layer.
     */
    public MapLoader roles(Function<? super MapPiece, @Nullable Role> roleOf) {
        choices.roles = Objects.requireNonNull(roleOf, "roleOf");
        return this;
    }

    /**
     * Chooses a role for each collision shape of a tile that is loaded, and returns this. Where it gives null, the
     * tile's role holds.
     */
    public MapLoader shapeRoles(Function<? super TiledObject, @Nullable Role> roleOf) {
        choices.shapeRoles = Objects.requireNonNull(roleOf, "roleOf");
        return this;
    }

    /**
     * Gives objects and kinds of tile a shape of the game's own, such as a slope, and returns this. Where it gives
     * null, they are as drawn. The shape is in pixels with y down, from the top left of a tile's image or from the
     * position of any other object. It is then flipped, stretched and turned like the piece.
     */
    public MapLoader shapes(Function<? super MapPiece, @Nullable Shape> shapeOf) {
        choices.shapes = Objects.requireNonNull(shapeOf, "shapeOf");
        return this;
    }

    /**
     * Gives the tiles of tile layers a {@linkplain dev.graze.api.TileLayer.Kind#tag() tag}, and returns this. It is
     * asked for each flip of a tile. Tiles with different tags still share a collider. Default: 0.
     */
    public MapLoader tags(ToIntFunction<? super MapPiece> tagOf) {
        choices.tags = Objects.requireNonNull(tagOf, "tagOf");
        return this;
    }

    /**
     * Chooses the side on which each one-way piece blocks, and returns this. That side is then flipped and turned with
     * the piece. Where it gives null, the piece blocks on its top in the world.
     */
    public MapLoader oneWaySides(Function<? super MapPiece, @Nullable Side> sideOf) {
        choices.sides = Objects.requireNonNull(sideOf, "sideOf");
        return this;
    }

    /**
     * Sets the world's units per pixel, such as 1/16.0 for tiles of one metre, and returns this. Default: 1.
     *
     * @throws IllegalArgumentException if it is not finite and above 0
     */
    public MapLoader scale(double unitsPerPixel) {
        choices.placement = choices.placement.withScale(unitsPerPixel);
        return this;
    }

    /** Returns the world's units per pixel. */
    public double scale() {
        return choices.placement.scale();
    }

    /**
     * Moves the whole map by so much in the world's units, as for rooms side by side, and returns this. Default: 0, 0.
     *
     * @throws IllegalArgumentException if it is not finite
     */
    public MapLoader offset(double x, double y) {
        choices.placement = choices.placement.withOffset(x, y);
        return this;
    }

    /**
     * Leaves out each object or kind of tile whose tileset, template or size is missing, and
     * hands the error to the game instead of throwing it. Returns this.
     */
    public MapLoader skipBroken(Consumer<? super TiledException> report) {
        choices.onBroken = Objects.requireNonNull(report, "report");
        return this;
    }

    /** Like {@link #addTo(World, Function)}, with null as each collider's data. */
    @SuppressWarnings("NullAway") // A world takes null as data, whatever its type.
    public <T extends @Nullable Object> LoadedMap<T> addTo(World<T> world) {
        return addTo(world, piece -> null);
    }

    /**
     * Adds a static collider for each chosen object, and tile layers for the tiles. A world with y up gets the map
     * flipped, with its bottom edge at y = 0. If anything fails, the world stays as it was.
     *
     * @param dataOf makes a collider's data. It is asked once per object, and once per kind of tile in each layer;
     *     tiles of a layer that get equal data and the same role share a collider
     * @throws TiledException for a broken object or tile, unless those are skipped
     */
    public <T extends @Nullable Object> LoadedMap<T> addTo(
            World<T> world, Function<? super MapPiece, ? extends T> dataOf) {
        Load<T> load = new Load<>(world, choices.placement, map.cells.mapHeight());
        Plan<T> plan = new Plan<>(map, load, choices, Objects.requireNonNull(dataOf, "dataOf"));
        for (TiledLayer layer : map.layers()) {
            if (choices.mayLoad(layer)) plan.add(layer);
        }
        return new LoadedMap<>(load.carryOut(), load.toWorld);
    }

    private MapLoader assign(Role role, String... names) {
        List<TiledLayer> named = new ArrayList<>();
        for (String name : names) {
            int before = named.size();
            map.layers().stream().filter(layer -> standsFor(name, layer)).forEach(named::add);
            if (named.size() == before) {
                throw new TiledException(
                        map.source,
                        Names.unknown("layer", name, map.layers().stream().map(TiledLayer::path)));
            }
        }
        for (TiledLayer layer : named) choices.layerRoles.put(layer, role);
        return this;
    }

    /** Returns whether a name is a layer's own, its path, or the path of a group that it is in. */
    private static boolean standsFor(String name, TiledLayer layer) {
        return Names.same(layer.name(), name)
                || Names.composed(layer.path() + "/").startsWith(Names.composed(name + "/"));
    }
}
