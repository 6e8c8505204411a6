package dev.graze.engine.crowd;

import dev.graze.internal.Room;

/**
 * The enabled members of the call under way, in the game's order. {@code goals} holds x and y side by side: first the
 * displacement that the game wishes for each, then the move that it tries, and at last where that ends.
 */
final class Wishes {

    private int[] ids = {};
    private double[] goals = {};
    private int count;

    /** Starts over, with room for so many. */
    void clear(int room) {
        count = 0;
        if (room <= ids.length) return;
        goals = new double[2 * Room.around(room)];
        ids = new int[Room.around(room)];
    }

    void add(int id, double dx, double dy) {
        setGoal(count, dx, dy);
        ids[count++] = id;
    }

    int count() {
        return count;
    }

    int id(int wish) {
        return ids[wish];
    }

    double goalX(int wish) {
        return goals[2 * wish];
    }

    double goalY(int wish) {
        return goals[2 * wish + 1];
    }

    void setGoal(int wish, double x, double y) {
        goals[2 * wish] = x;
        goals[2 * wish + 1] = y;
    }
}
