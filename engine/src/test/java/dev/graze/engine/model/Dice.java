package dev.graze.engine.model;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.List;
import java.util.SplittableRandom;

/** A game's random choices. Most numbers are on a lattice, where shapes often touch and ways out often tie. */
record Dice(SplittableRandom random, Style style) {
    private static final Double[] SIZES = {4.0, 2.0, 3.0, 4.0, 1.0, 5.0, 2.5, 6.0, 4.0, 3.0, 2.0, 0.25, 4.0, 0.0};

    private static final Shape[] SHAPES = {
        Shape.circle(2),
        Shape.circle(1),
        Shape.circle(2.5),
        Shape.circle(0),
        Shape.box(4, 2).translated(-2, -1),
        Shape.box(3, 3).translated(5, -6),
        Shape.triangle(0, 0, 4, 0, 0, 4),
        Shape.triangle(0, 4, 8, 4, 8, 0),
        Shape.triangle(0, 0, 4, 0, 0, 3).mirroredX(),
        Shape.polygon(2, 0, 4, 2, 2, 4, 0, 2),
        Shape.polygon(0, 0, 2, 0, 2, 3, 5, 3, 5, 5, 0, 5),
        Shape.capsule(0, 0, 0, 3, 1),
        Shape.capsule(0, 0, 4, 3, 0.5),
        Shape.segment(0, 0, 6, 0),
        Shape.segment(0, 0, 3, 4),
        Shape.compound(Shape.box(2, 2), Shape.box(2, 2).translated(2, 0)),
        Shape.compound(Shape.box(2, 3), Shape.circle(1).translated(5, 0))
    };

    int below(int limit) {
        return random.nextInt(limit);
    }

    /** Never for 0. */
    boolean oneIn(int count) {
        return count > 0 && below(count) == 0;
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[below(choices.length)];
    }

    <T> T pickOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    double place() {
        return style.origin() + below(style.span()) + (oneIn(6) ? 0.5 : 0);
    }

    /** Returns a multiple of a half up to a length, in either direction, or seldom any number that long. */
    double offset(int most) {
        return oneIn(12) ? random.nextDouble(-most, most) : (below(4 * most + 1) - 2 * most) / 2.0;
    }

    /** Returns one axis of a way: none, a short one or one across much of the field. */
    double displacement() {
        return oneIn(4) ? 0 : offset(oneIn(5) ? Math.min(60, style.span()) : 5);
    }

    double size() {
        return oneIn(80) ? 70 : pick(SIZES);
    }

    Shape box() {
        return Shape.box(size(), size());
    }

    Shape anyShape() {
        return oneIn(2) ? box() : pick(SHAPES);
    }

    Shape shape() {
        return style.onlyBoxes() ? box() : anyShape();
    }

    /** Returns a tile that may have a tag or a side of its own, or null for none. */
    TileLayer.Kind kind(Cells cells) {
        Shape shape = tile(cells.width(), cells.height());
        if (shape == null) return null;
        Side side = oneIn(6) ? pick(Side.TOP, Side.TOP, Side.BOTTOM, Side.LEFT) : null;
        return TileLayer.Kind.of(shape).withTag(pick(0, 0, 1, -7)).withOneWay(side);
    }

    /** Returns a full tile, a ramp, a slab, a coin, one that overhangs, or null for none. */
    private Shape tile(double width, double height) {
        return switch (below(12)) {
            case 0 -> Shape.triangle(0, height, width, height, width, 0);
            case 1 -> Shape.triangle(0, 0, width, 0, 0, height);
            case 2 -> Shape.box(width, height / 2);
            case 3 -> Shape.circle(0.5).translated(width / 2, height / 2);
            case 4 -> oneIn(4) ? Shape.box(width + 2, height + 1).translated(-1, -1) : null;
            case 5 -> null;
            default -> Shape.box(width, height);
        };
    }

    /** Returns any set of three layers, the sign bit among them. */
    long bits() {
        int number = oneIn(3) ? 1 : below(8);
        return (number & 3) | ((number & 4) == 0 ? 0 : Long.MIN_VALUE);
    }

    long mask() {
        return oneIn(2) ? -1 : bits();
    }

    int data() {
        return below(1_000_000);
    }
}
