package dev.graze.narrow.internal;

/** A piece of a line across a normal, from one place to another along the tangent (-normalY, normalX). Mutable. */
final class Stretch {
    double from;
    double to;

    double middle() {
        return Sides.centre(from, to);
    }
}
