package dev.graze.engine.query;

import dev.graze.api.Query;
import dev.graze.engine.search.Bodies;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.DistanceFinder;
import dev.graze.narrow.internal.Point;

/** Finds the shortest line between two colliders, and is that result. */
final class DistanceSearch implements Query.Distance {

    private final Bodies bodies;
    private final DistanceFinder finder = new DistanceFinder();
    private final Body one = new Body();
    private final Body other = new Body();
    private final Point onA = new Point();
    private final Point onB = new Point();
    private double length;

    DistanceSearch(Bodies bodies) {
        this.bodies = bodies;
    }

    Query.Distance find(int a, int b) {
        length = finder.find(bodies.load(a, one), bodies.load(b, other), onA, onB);
        return this;
    }

    @Override
    public double length() {
        return length;
    }

    @Override
    public double ax() {
        return onA.x;
    }

    @Override
    public double ay() {
        return onA.y;
    }

    @Override
    public double bx() {
        return onB.x;
    }

    @Override
    public double by() {
        return onB.y;
    }

    @Override
    public String toString() {
        return "Distance[" + length + ", from (" + ax() + ", " + ay() + ") to (" + bx() + ", " + by() + ")]";
    }
}
