package dev.graze.engine.walk;

/** What a straight leg of a walk has run into. Mutable. */
final class Landing {
    boolean isBlocked;

    /** The share of the leg before that. */
    double time;

    /** What the walker can stand on there, if anything. */
    final SurfaceContact floor = new SurfaceContact();

    /** The normal of the most level floor, or if there is none of the most upward surface. */
    double normalX;

    double normalY;

    /** Whether a round foot that was lifted for a step has come down on an edge that no steps lead up to. */
    boolean isOnHighEdge;
}
