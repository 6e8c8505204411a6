package dev.graze.tiled;

import dev.graze.api.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what of a map becomes colliders, and adds them to a world. Until something is chosen, every layer is solid;
 * after that, only what was chosen is loaded. A name stands for each layer that has it as its name or its path, and for
 * all layers in a group with that path. A name that stands for none gets a {@link TiledException}.
 */
public final class MapLoader {
    private static final int MOST_NAMES_LISTED = 30;

    private final TiledFile map;
    private final IdentityHashMap<TiledLayer, Role> layerRoles = new IdentityHashMap<>();
    private @Nullable Function<? super MapPiece, @Nullable Role> chooser;
    private @Nullable Consumer<? super TiledException> onBroken;
    private double scale = 1;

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
        chooser = Objects.requireNonNull(roleOf, "roleOf");
        return this;
    }

    /**
     * Sets the world's units per pixel, such as 1/16.0 for tiles of one metre, and returns this. Default: 1.
     *
     * @throws IllegalArgumentException if it is not finite and above 0
     */
    public MapLoader scale(double unitsPerPixel) {
        if (!(unitsPerPixel > 0 && Double.isFinite(unitsPerPixel))) {
            throw new IllegalArgumentException("unitsPerPixel must be finite and above 0, but is " + unitsPerPixel);
        }
        scale = unitsPerPixel;
        return this;
    }

    /** Returns the world's units per pixel. */
    public double scale() {
        return scale;
    }

    /**
     * Leaves out each object or kind of tile whose outline crosses itself or whose tileset or template is missing, and
     * hands the error to the game instead of throwing it. Returns this.
     */
    public MapLoader skipBroken(Consumer<? super TiledException> report) {
        onBroken = Objects.requireNonNull(report, "report");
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
        Plan<T> plan = new Plan<>(
                map,
                scale,
                Objects.requireNonNull(world, "world").yAxis(),
                this::roleOf,
                Objects.requireNonNull(dataOf, "dataOf"),
                onBroken);
        for (TiledLayer layer : map.layers()) {
            if (chooser != null || roleOf(layer) != Role.NONE) plan.add(layer);
        }
        return plan.carryOut(world);
    }

    private Role roleOf(MapPiece piece) {
        // Left to the game, ground that is chosen by its class would silently go missing with its tileset.
        if (piece.isUnknown()) return Role.SOLID;
        Role chosen = chooser == null ? null : chooser.apply(piece);
        return chosen != null ? chosen : roleOf(piece.layer());
    }

    private Role roleOf(TiledLayer layer) {
        return layerRoles.getOrDefault(layer, layerRoles.isEmpty() && chooser == null ? Role.SOLID : Role.NONE);
    }

    private MapLoader assign(Role role, String... names) {
        List<TiledLayer> named = new ArrayList<>();
        for (String name : names) {
            int before = named.size();
            for (TiledLayer layer : map.layers()) {
                if (Names.standsFor(name, layer)) named.add(layer);
            }
            if (named.size() > before) continue;
            String known = map.layers().stream()
                    .limit(MOST_NAMES_LISTED)
                    .map(layer -> Node.quoted(layer.path()))
                    .collect(Collectors.joining(", "));
            throw new TiledException(map.source + ": no layer is named " + Node.quoted(name) + "; it has " + known);
        }
        for (TiledLayer layer : named) layerRoles.put(layer, role);
        return this;
    }
}
