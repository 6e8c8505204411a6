package dev.graze.api;

import dev.graze.api.internal.Portable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The vertices of a closed outline, with exact tests on them: rounding must not decide whether it crosses itself. */
final class Ring {
    /** A determinant this small beside its two products may have the wrong sign. */
    private static final double DOUBT = 0x1p-50;

    private final double[] xy;

    Ring(double[] xy) {
        this.xy = xy;
    }

    int size() {
        return xy.length / 2;
    }

    double x(int vertex) {
        return xy[2 * vertex];
    }

    double y(int vertex) {
        return xy[2 * vertex + 1];
    }

    double[] coordinates() {
        return xy.clone();
    }

    int next(int vertex) {
        return vertex + 1 == size() ? 0 : vertex + 1;
    }

    int previous(int vertex) {
        return vertex == 0 ? size() - 1 : vertex - 1;
    }

    /** Returns the ring of some of the vertices. */
    Ring select(int... vertices) {
        double[] selected = new double[2 * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            selected[2 * i] = x(vertices[i]);
            selected[2 * i + 1] = y(vertices[i]);
        }
        return new Ring(selected);
    }

    /** Returns the ring of the vertices that pass a test. */
    Ring keep(IntPredicate test) {
        int[] kept = new int[size()];
        int count = 0;
        for (int vertex = 0; vertex < size(); vertex++) {
            if (test.test(vertex)) kept[count++] = vertex;
        }
        return count == size() ? this : select(Arrays.copyOf(kept, count));
    }

    /** Orders vertices by x, then y. */
    int compare(int a, int b) {
        if (x(a) != x(b)) return x(a) < x(b) ? -1 : 1;
        return y(a) == y(b) ? 0 : y(a) < y(b) ? -1 : 1;
    }

    /** Returns the first vertex in that order, or with a sign of -1 the last. */
    int extreme(int sign) {
        int best = 0;
        for (int vertex = 1; vertex < size(); vertex++) {
            if (sign * compare(vertex, best) < 0) best = vertex;
        }
        return best;
    }

    /** Returns 1 if the path a, b, c turns from +x towards +y, -1 if the other way, and 0 if it is on one line. */
    int turn(int a, int b, int c) {
        double left = (x(b) - x(a)) * (y(c) - y(a));
        double right = (y(b) - y(a)) * (x(c) - x(a));
        if (Math.abs(left - right) > DOUBT * (Math.abs(left) + Math.abs(right)) + Double.MIN_NORMAL) {
            return left > right ? 1 : -1;
        }
        if ((x(b) == x(a) || y(c) == y(a)) && (y(b) == y(a) || x(c) == x(a))) return 0;
        if (isShort(x(b), x(a)) && isShort(y(c), y(a)) && isShort(y(b), y(a)) && isShort(x(c), x(a))) {
            return (int) Math.signum(left - right);
        }
        return exact(x(b), x(a))
                .multiply(exact(y(c), y(a)))
                .compareTo(exact(y(b), y(a)).multiply(exact(x(c), x(a))));
    }

    /** Returns whether the edges that start at two vertices share a point. */
    boolean edgesMeet(int a, int b) {
        int aEnd = next(a);
        int bEnd = next(b);
        return intervalsMeet(x(a), x(aEnd), x(b), x(bEnd))
                && intervalsMeet(y(a), y(aEnd), y(b), y(bEnd))
                && turn(a, aEnd, b) * turn(a, aEnd, bEnd) <= 0
                && turn(b, bEnd, a) * turn(b, bEnd, aEnd) <= 0;
    }

    String describe(int vertex) {
        return Arrays.toString(new double[] {x(vertex), y(vertex)})
                .replace('[', '(')
                .replace(']', ')');
    }

    private static boolean intervalsMeet(double a, double aEnd, double b, double bEnd) {
        return !(a < b && a < bEnd && aEnd < b && aEnd < bEnd) && !(a > b && a > bEnd && aEnd > b && aEnd > bEnd);
    }

    /** Returns whether a difference is exactly a float, as on a lattice. The product of two such is exact. */
    private static boolean isShort(double to, double from) {
        double difference = to - from;
        return Portable.toFloat(difference) == difference && to - difference == from && from + difference == to;
    }

    private static BigDecimal exact(double to, double from) {
        return new BigDecimal(to).subtract(new BigDecimal(from));
    }
}
