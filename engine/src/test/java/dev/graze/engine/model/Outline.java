package dev.graze.engine.model;

import dev.graze.api.Shape;
import java.util.ArrayList;
import java.util.List;

/** A turned shape or a layer's tiles as convex parts, with their bounds. */
record Outline(List<Convex> parts, double minX, double minY, double maxX, double maxY) {
    static Outline of(Shape shape, double radians) {
        List<Convex> parts = new ArrayList<>();
        for (int i = 0; i < shape.partCount(); i++) {
            parts.add(new Convex(shape.part(i), radians, 0, 0, Convex.NO_TILE, Convex.NO_TILE));
        }
        Convex first = parts.get(0);
        return new Outline(parts, first.minX, first.minY, first.maxX, first.maxY).with(parts);
    }

    /** Returns other parts, within bounds that have grown to cover them. */
    Outline with(List<Convex> others) {
        double left = minX;
        double top = minY;
        double right = maxX;
        double bottom = maxY;
        for (Convex part : others) {
            left = Math.min(left, part.minX);
            top = Math.min(top, part.minY);
            right = Math.max(right, part.maxX);
            bottom = Math.max(bottom, part.maxY);
        }
        return new Outline(others, left, top, right, bottom);
    }

    /** Returns how far it reaches along a unit vector. */
    double reach(double x, double y) {
        return parts.stream()
                .mapToDouble(part -> part.reach(x, y) + part.radius)
                .max()
                .orElseThrow();
    }

    double largestRadius() {
        double largest = 0;
        for (Convex part : parts) largest = Math.max(largest, part.radius);
        return largest;
    }

    boolean hasArea() {
        return parts.stream().anyMatch(Convex::hasArea);
    }

    boolean hasThinPart() {
        return !parts.stream().allMatch(Convex::hasArea);
    }
}
