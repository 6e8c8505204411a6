package dev.graze.examples.picture;

import dev.graze.api.ConvexPart;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** Turns convex parts into Java2D's shapes, in pixels. */
final class PixelShapes {
    /** Boxes are cut off this far outside the picture, so that those of any size fit in ints. */
    private static final int MARGIN = 8;

    private final Viewport view;

    PixelShapes(Viewport view) {
        this.view = view;
    }

    Shape of(ConvexPart part, double x, double y) {
        if (part.isBox()) return box(part, x, y);
        if (part.vertexCount() == 1) return circle(x + part.x(0), y + part.y(0), part.radius());
        Path2D core = new Path2D.Double();
        core.moveTo(view.pixelX(x + part.x(0)), view.pixelY(y + part.y(0)));
        for (int i = 1; i < part.vertexCount(); i++) {
            core.lineTo(view.pixelX(x + part.x(i)), view.pixelY(y + part.y(i)));
        }
        core.closePath();
        if (part.radius() == 0) return core;
        float thickness = (float) (2 * part.radius() * view.scale());
        Area rounded = new Area(
                new BasicStroke(thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(core));
        rounded.add(new Area(core));
        return rounded;
    }

    Shape circle(double x, double y, double radius) {
        double pixels = Math.max(1, radius * view.scale());
        return new Ellipse2D.Double(view.pixelX(x) - pixels, view.pixelY(y) - pixels, 2 * pixels, 2 * pixels);
    }

    /** Boxes lie on whole pixels, with their outline inside: flush ones look flush. */
    private Rectangle box(ConvexPart part, double x, double y) {
        int left = whole(view.pixelX(x + part.minX()), view.width());
        int right = whole(view.pixelX(x + part.maxX()), view.width());
        int first = whole(view.pixelY(y + part.minY()), view.height());
        int second = whole(view.pixelY(y + part.maxY()), view.height());
        return new Rectangle(
                left,
                Math.min(first, second),
                Math.max(1, right - left - 1),
                Math.max(1, Math.abs(second - first) - 1));
    }

    private static int whole(double pixel, int size) {
        return (int) Math.round(Math.max(-MARGIN, Math.min(size + MARGIN, pixel)));
    }
}
