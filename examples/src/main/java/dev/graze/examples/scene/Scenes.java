package dev.graze.examples.scene;

import dev.graze.api.World;
import java.util.List;
import java.util.stream.Stream;

/** The built-in scenes by name. The same name, number of actors and seed always give the same scene. */
public final class Scenes {
    /** The most actors, or statics, that a scene takes. */
    public static final int MAX_ACTORS = 100_000_000;

    /** The number of statics in {@code level}, unless {@link #level} is told otherwise. */
    public static final int LEVEL_STATICS = 200_000;

    private static final int ACTORS = 10_000;
    private static final int LEVEL_MOVERS = 2_000;
    private static final int HORDE_CIRCLES = 5_000;

    private static final List<Kind> OF_BOXES = List.of(
            new Kind("wander", ACTORS, Wander::new),
            new Kind("circles", ACTORS, (actors, seed) -> new Circles(actors, 0, seed)),
            new Kind("spinners", ACTORS, Spinners::new),
            new Kind("bounce", ACTORS, Bounce::new),
            new Kind("swarm", ACTORS, Drift::swarm),
            new Kind("crowd", ACTORS, Drift::crowd),
            new Kind("resting", ACTORS, Drift::resting),
            new Kind("mixed", ACTORS, Drift::mixed),
            new Kind("islands", ACTORS, Islands::new),
            new Kind("level", LEVEL_MOVERS, (movers, seed) -> level(movers, LEVEL_STATICS, seed)),
            new Kind("bullets", ACTORS, Bullets::new));

    private static final List<Kind> OTHERS = List.of(
            new Kind("shapes", ACTORS, Assortment::new),
            new Kind("walkers", ACTORS, Walkers::new),
            new Kind("horde", HORDE_CIRCLES, Horde::new));

    private static final List<Kind> KINDS =
            Stream.concat(OF_BOXES.stream(), OTHERS.stream()).toList();

    private Scenes() {}

    /** Returns the names of all scenes. */
    public static List<String> names() {
        return KINDS.stream().map(Kind::name).toList();
    }

    /** Returns the names of the scenes that {@link #boxes} makes. */
    public static List<String> boxNames() {
        return OF_BOXES.stream().map(Kind::name).toList();
    }

    /** Returns a scene's usual number of actors: 2,000 for {@code level}, 5,000 for {@code horde}, and else 10,000. */
    public static int defaultActors(String name) {
        return kind(name).actors();
    }

    /**
     * Makes a scene. The actors of {@code level} are its movers, beside 200,000 statics; those of {@code bullets} are
     * its bullets, beside 200 targets.
     *
     * @throws IllegalArgumentException if there is no such scene, or the number of actors is out of range
     */
    public static Scene create(String name, int actors, long seed) {
        return kind(name).factory().create(requireCount("actors", actors), seed);
    }

    /** Like {@link #create}, for a scene whose actors are boxes or each lie in one. */
    public static BoxScene boxes(String name, int actors, long seed) {
        if (create(name, actors, seed) instanceof BoxScene scene) return scene;
        throw new IllegalArgumentException(name + " is not a scene of boxes");
    }

    /** Makes {@code level} in any size. It is always as dense: about 0.4 contacts per mover. */
    public static BoxScene level(int movers, int statics, long seed) {
        return Drift.level(requireCount("movers", movers), requireCount("statics", statics), seed);
    }

    /** Makes {@code circles} with round, static sensors among them. */
    public static Circles circles(int actors, int sensors, long seed) {
        return new Circles(requireCount("actors", actors), requireCount("sensors", sensors), seed);
    }

    static void requireEmpty(World<?> world) {
        if (world.size() != 0) throw new IllegalArgumentException("the world must be empty, but has " + world.size());
    }

    private static Kind kind(String name) {
        return KINDS.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no scene named '" + name + "': choose from " + String.join(", ", names())));
    }

    private static int requireCount(String name, int count) {
        if (count >= 1 && count <= MAX_ACTORS) return count;
        throw new IllegalArgumentException(name + " must be from 1 to " + MAX_ACTORS + ", but is " + count);
    }

    private record Kind(String name, int actors, Factory factory) {}

    private interface Factory {
        Scene create(int actors, long seed);
    }
}
