package dev.graze.engine.store;

import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.api.internal.Tolerance;
import dev.graze.narrow.internal.Box;

/** The rule that a collider, with its position, stays within {@link Require#MAX_COORDINATE}. */
public final class CoordinateLimit {
    private CoordinateLimit() {}

    /** Refuses a position that is not finite, or that takes a shape past the limit. */
    public static void require(String xName, double x, String yName, double y, Shape shape) {
        require(xName, x, shape.minX(), shape.maxX());
        require(yName, y, shape.minY(), shape.maxY());
    }

    /** Like the form for a shape, for local bounds. */
    public static void require(String xName, double x, String yName, double y, Box bounds) {
        require(xName, x, bounds.minX, bounds.maxX);
        require(yName, y, bounds.minY, bounds.maxY);
    }

    /** Takes the position and the local bounds along one axis. */
    static boolean allows(double position, double min, double max) {
        return Tolerance.magnitude(position, position + min, position + max, 0) <= Require.MAX_COORDINATE;
    }

    static void require(String name, double position, double min, double max) {
        if (allows(Require.finite(name, position), min, max)) return;
        throw new IllegalArgumentException("a collider must stay within ±1e12, but with " + name + " = " + position
                + " its shape reaches from " + (position + min) + " to " + (position + max));
    }
}
