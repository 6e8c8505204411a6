package dev.graze.api;

import dev.graze.api.DebugDraw.Style;

/** Draws parts with lines, for the default methods of {@link DebugDraw}. */
final class Outliner {
    private static final double RADIANS_PER_LINE = Math.PI / 12;

    private Outliner() {}

    static void part(DebugDraw out, ConvexPart part, double x, double y, Style style) {
        int count = part.vertexCount();
        double radius = part.radius();
        if (count == 1) {
            out.circle(x + part.x(0), y + part.y(0), radius, style);
            return;
        }
        for (int i = 0; i < (count == 2 && radius == 0 ? 1 : count); i++) {
            int next = (i + 1) % count;
            double outX = x + part.normalX(i) * radius;
            double outY = y + part.normalY(i) * radius;
            out.line(outX + part.x(i), outY + part.y(i), outX + part.x(next), outY + part.y(next), style);
            if (radius == 0) continue;
            double angle = Math.atan2(part.normalY(i), part.normalX(i));
            arc(out, x + part.x(next), y + part.y(next), radius, angle, Math.PI, style);
        }
    }

    static void arc(DebugDraw out, double x, double y, double radius, double start, double sweep, Style style) {
        int lines = (int) Math.round(sweep / RADIANS_PER_LINE);
        for (int i = 0; i < lines; i++) {
            double from = start + sweep * i / lines;
            double to = start + sweep * (i + 1) / lines;
            out.line(
                    x + radius * Math.cos(from),
                    y + radius * Math.sin(from),
                    x + radius * Math.cos(to),
                    y + radius * Math.sin(to),
                    style);
        }
    }
}
