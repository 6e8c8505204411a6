package dev.graze.bench.frame;

import dev.graze.examples.scene.BoxArrays;

/** One contender at work on a game. The questions are asked here, so they are the same for all. */
public abstract class Frame {
    /** The radius of an area query. */
    static final double AREA = 48;

    /** In a frame, one actor in this many casts a ray, and as many others ask what is around them. */
    private static final int ASKING_ONE_IN = 10;

    final Answers answers = new Answers();
    final BoxArrays boxes;

    private final Game game;
    private int turn;

    Frame(Game game) {
        this.game = game;
        boxes = game.scene.boxes();
    }

    /** Takes the scene's new positions, reports all contacts, then casts the rays and searches the areas. */
    public final void run() {
        step();
        for (int i = turn; i < boxes.movers; i += ASKING_ONE_IN) {
            answers.sight += cast(i, boxes.centreX(i), boxes.centreY(i), game.sightX[i], game.sightY[i]);
        }
        turn = (turn + 1) % ASKING_ONE_IN;
        for (int i = turn; i < boxes.movers; i += ASKING_ONE_IN) {
            answers.neighbours += searchArea(i, boxes.centreX(i), boxes.centreY(i));
        }
    }

    /** Returns the sums for pairs with a circle, a sensor or the walls. The walls' index is the last box's plus 1. */
    final Answers.Pairs pairsWith(int other) {
        if (other < boxes.movers) return answers.circles;
        return other < boxes.count ? answers.sensors : answers.walls;
    }

    /** Adds every begin and end to the answers, and the push of every contact between two circles. */
    abstract void step();

    /** Returns the share of a path before the first wall or other circle, or 1. */
    abstract double cast(int actor, double x, double y, double dx, double dy);

    /** Returns the sum of the actor's hashes with each circle within {@link #AREA} of a point, its own included. */
    abstract long searchArea(int actor, double x, double y);
}
