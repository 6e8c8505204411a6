package dev.graze.ldtk;

import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.levels.Blocking;
import dev.graze.levels.Fault;
import dev.graze.levels.Load;
import dev.graze.levels.Names;
import dev.graze.levels.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what of a level becomes colliders, and adds them to a world. Until something is chosen, the IntGrid layers
 * are solid and nothing else is loaded; after that, only what was chosen is. Where two choices take one piece, the
 * later wins. A name that no layer has gets an {@link LdtkException}.
 */
public final class LevelLoader {

    private record Choice(Blocking blocking, Predicate<? super LdtkPiece> test) {}

    private final LdtkLevel level;
    private final List<Choice> choices = new ArrayList<>();
    private Function<? super LdtkPiece, @Nullable Shape> shapes = piece -> null;
    private Placement placement = Placement.NONE;

    LevelLoader(LdtkLevel level) {
        this.level = level;
    }

    /** Makes some layers solid, and returns this. */
    public LevelLoader solid(String... layerNames) {
        return choose(Blocking.SOLID, inLayers(layerNames));
    }

    /** Makes the pieces of any layer that pass a test solid, and returns this. */
    public LevelLoader solid(Predicate<? super LdtkPiece> test) {
        return choose(Blocking.SOLID, test);
    }

    /** Makes some layers sensors, and returns this. */
    public LevelLoader sensor(String... layerNames) {
        return choose(Blocking.SENSOR, inLayers(layerNames));
    }

    /** Makes the pieces of any layer that pass a test sensors, and returns this. */
    public LevelLoader sensor(Predicate<? super LdtkPiece> test) {
        return choose(Blocking.SENSOR, test);
    }

    /** Makes some layers block only on their top, and returns this. */
    public LevelLoader oneWay(String... layerNames) {
        return choose(Blocking.ONE_WAY, inLayers(layerNames));
    }

    /** Makes the pieces of any layer that pass a test block only on their top, and returns this. */
    public LevelLoader oneWay(Predicate<? super LdtkPiece> test) {
        return choose(Blocking.ONE_WAY, test);
    }

    /**
     * Gives pieces a shape of the game's own, such as a slope, and returns this. Where it gives null, they are their
     * cell, their tile, or their entity's rectangle or ellipse. The shape is in pixels with y down, from the top left
     * of that. A tile's is then flipped with it.
     */
    public LevelLoader shapes(Function<? super LdtkPiece, @Nullable Shape> shapeOf) {
        shapes = Objects.requireNonNull(shapeOf, "shapeOf");
        return this;
    }

    /**
     * Sets the world's units per pixel, and returns this. Default: 1.
     *
     * @throws IllegalArgumentException if it is not finite and above 0
     */
    public LevelLoader scale(double unitsPerPixel) {
        placement = placement.withScale(unitsPerPixel);
        return this;
    }

    /** Returns the world's units per pixel. */
    public double scale() {
        return placement.scale();
    }

    /**
     * Moves the level from its place in the project, by so much in the world's units, and returns this. Default: 0, 0.
     *
     * @throws IllegalArgumentException if it is not finite
     */
    public LevelLoader offset(double x, double y) {
        placement = placement.withOffset(x, y);
        return this;
    }

    /** Like {@link #addTo(World, Function)}, with null as each collider's data. */
    @SuppressWarnings("NullAway") // A world takes null as data, whatever its type.
    public <T extends @Nullable Object> LoadedLevel<T> addTo(World<T> world) {
        return addTo(world, piece -> null);
    }

    /**
     * Adds a static collider for each chosen entity, and tile layers for the values and the tiles. A world with y up
     * gets the project flipped about y = 0, so that its levels still meet. If anything fails, the world stays as it
     * was.
     *
     * @param dataOf makes a collider's data. It is asked once per piece; the pieces of a grid that get equal data and
     *     the same role share a collider
     * @throws LdtkException if the level is over a limit
     */
    public <T extends @Nullable Object> LoadedLevel<T> addTo(
            World<T> world, Function<? super LdtkPiece, ? extends T> dataOf) {
        Load<T> load = new Load<>(world, placement, 0);
        Plan<T> plan = new Plan<>(load, this::blockingOf, shapes, Objects.requireNonNull(dataOf, "dataOf"));
        for (LdtkLayer layer : level.layers()) {
            try {
                plan.add(layer);
            } catch (Fault e) {
                throw new LdtkException(level.source + ": " + layer, e);
            }
        }
        return new LoadedLevel<>(load.carryOut(), load.toWorld);
    }

    private @Nullable Blocking blockingOf(LdtkPiece piece) {
        for (int i = choices.size() - 1; i >= 0; i--) {
            if (choices.get(i).test().test(piece)) return choices.get(i).blocking();
        }
        return choices.isEmpty() && piece.kind() == LdtkLayer.Kind.INT_GRID ? Blocking.SOLID : null;
    }

    private LevelLoader choose(Blocking blocking, Predicate<? super LdtkPiece> test) {
        choices.add(new Choice(blocking, Objects.requireNonNull(test, "test")));
        return this;
    }

    private Predicate<LdtkPiece> inLayers(String... names) {
        for (String name : Objects.requireNonNull(names, "layerNames")) Objects.requireNonNull(name, "a layer's name");
        List<String> wanted = List.of(names);
        for (String name : wanted) {
            if (level.layers().stream().anyMatch(layer -> Names.same(layer.identifier(), name))) continue;
            throw new LdtkException(
                    level.source,
                    Names.unknown("layer", name, level.layers().stream().map(LdtkLayer::identifier)));
        }
        return piece -> wanted.stream().anyMatch(name -> Names.same(piece.layer(), name));
    }
}
