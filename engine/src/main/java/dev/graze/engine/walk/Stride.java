package dev.graze.engine.walk;

/** What one leg of a walk has met, and what is left of the walker's wish. Mutable. */
final class Stride {
    static final int NOTHING = -1;

    /** The moment at which it first ran into a wall or a ceiling, so that it can be tried another way from there. */
    static final class Setback {
        boolean isSet;
        double x;
        double y;

        /** The share of the leg that was used up. */
        double time;

        /** The run that was still wanted, at full length. */
        double run;

        /** The radius of the walker's part, if a round one has met a corner. */
        double radius;
    }

    final Setback wall = new Setback();
    final Setback ceiling = new Setback();

    /** What it still wants, across and up, at full length. */
    double run;

    double rise;

    /** The last floor that it met, or {@link #NOTHING}. */
    int floor;

    /** What keeps it from falling although it is no floor, or {@link #NOTHING}. */
    int wedgedOn;

    int wallDirection;
    boolean wasStopped;

    /** Whether a round foot that was lifted for a step has met an edge that no steps lead up to. */
    boolean metHighEdge;

    void start(double newRun, double newRise) {
        run = newRun;
        rise = newRise;
        floor = NOTHING;
        wedgedOn = NOTHING;
        wallDirection = 0;
        wasStopped = false;
        metHighEdge = false;
        wall.isSet = false;
        ceiling.isSet = false;
    }

    boolean metFloor() {
        return floor != NOTHING;
    }
}
