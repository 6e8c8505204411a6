package dev.graze.bench.task;

import dev.graze.examples.scene.BoxScene;

/** The queries that every library offers, among the boxes of a scene. */
interface Finder {
    /** What a ray that hits nothing returns: more than any time of a hit. */
    double MISS = 2;

    /** Returns the sum of the {@link #hash}es of the boxes that meet a square. */
    long box(double x, double y, double size);

    /** Returns the share of the path before the first hit, or {@link #MISS}. */
    double ray(double x, double y, double dx, double dy);

    /** Never 0, and squared so that different sets of boxes hardly ever have one sum. */
    static long hash(int box) {
        return (box + 1L) * (box + 1L);
    }

    static Finder of(Library library, BoxScene scene) {
        return switch (library) {
            case GRAZE -> new GrazeFinder(scene);
            case JTS -> new JtsFinder(scene.boxes());
            case DYN4J, DYN4J_PIECES -> new Dyn4jFinder(scene.boxes(), library == Library.DYN4J_PIECES);
            case JBOX2D -> new Jbox2dFinder(scene.boxes());
            case DYN4J_WIDE, DYN4J_SAT, DYN4J_GJK -> throw new IllegalArgumentException(library + " has no queries");
        };
    }
}
