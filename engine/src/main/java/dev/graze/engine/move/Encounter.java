package dev.graze.engine.move;

/** What one stretch of a move would meet: a part of the mover and an obstacle, by their indices. Mutable. */
final class Encounter {
    int moverPart;
    int obstacle;

    /** As a share of the stretch. */
    double time;

    /** Times this close to its own are the same. */
    double tie;

    double normalX;
    double normalY;
    double depth;
    boolean isCorner;
    boolean startedInside;

    /** Whether it would stop the mover from going on as it does. */
    boolean blocks;

    /** Whether it is among those that the mover responds to at the end of the stretch. */
    boolean chosen;

    boolean isLike(Encounter other) {
        return normalX == other.normalX && normalY == other.normalY && startedInside == other.startedInside;
    }
}
