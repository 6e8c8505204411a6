package dev.graze.examples.map;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.DebugDraw;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.picture.Look;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Pictures;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;

/**
 * Draws a level's colliders by their role. They are translucent, so that no layer hides another. That also spares
 * sorting them, for which the millions of tiles of a large map would need too much memory.
 */
final class MapPicture implements DebugDraw {
    private static final int LONGEST_EDGE = 2048;
    private static final int SHORTEST_LONG_EDGE = 720;
    private static final int MARGIN = 12;
    private static final double POINT_RADIUS = 3;
    private static final Look SOLID = Look.translucent(new Color(0x4A4436));
    private static final Look ONE_WAY = Look.translucent(Palette.of(Side.TOP));
    private static final Look SENSOR = Look.of(Style.SENSOR);
    private static final Look WALKER = new Look(Palette.of(Side.LEFT), Palette.of(Side.LEFT));

    /** Once fills have covered the picture this many times, further shapes get only outlines, or it takes minutes. */
    private static final double MAX_OVERDRAW = 100;

    private final Graphics2D pen;
    private final Viewport view;
    private final Renderer renderer;
    private final Shape point;
    private double overdraw;

    private MapPicture(Graphics2D pen, Viewport view) {
        this.pen = pen;
        this.view = view;
        renderer = new Renderer(pen, view);
        point = Shape.circle(POINT_RADIUS / view.scale());
    }

    /** Writes all of a level as a PNG, whole or not at all. */
    static void write(Level level, Path path) {
        try (OutputFile file = new OutputFile(path)) {
            Viewport view = viewOf(ShapeBounds.of(level));
            BufferedImage image = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
            Graphics2D pen = image.createGraphics();
            clear(pen, view);
            draw(pen, view, level.world());
            pen.dispose();
            Pictures.write(image, file);
            file.commit();
        }
    }

    static void clear(Graphics2D pen, Viewport view) {
        pen.setColor(Palette.PAPER);
        pen.fillRect(0, 0, view.width(), view.height());
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    static void draw(Graphics2D pen, Viewport view, World<?> world) {
        world.draw(new MapPicture(pen, view), view.minX(), view.minY(), view.spanX(), view.spanY());
    }

    /** A small map is enlarged by a whole factor, so that its cells stay equal, and a large one is shrunk to fit. */
    private static Viewport viewOf(Aabb extent) {
        double edge = Math.max(1, Math.max(extent.width(), extent.height()));
        double scale = Math.min(Math.ceil(SHORTEST_LONG_EDGE / edge), (LONGEST_EDGE - 2 * MARGIN) / edge);
        return new Viewport(
                extent.minX() + extent.width() / 2,
                extent.minY() + extent.height() / 2,
                scale,
                (int) Math.round(extent.width() * scale) + 2 * MARGIN,
                (int) Math.round(extent.height() * scale) + 2 * MARGIN,
                YAxis.DOWN);
    }

    @Override
    public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
        boolean isPoint = shape.minX() == shape.maxX() && shape.minY() == shape.maxY();
        if (isPoint) {
            renderer.shape(point, x + shape.minX(), y + shape.minY(), lookOf(collider));
        } else if (overdraw < MAX_OVERDRAW) {
            overdraw += Math.min(
                    1, (shape.maxX() - shape.minX()) * (shape.maxY() - shape.minY()) / (view.spanX() * view.spanY()));
            renderer.shape(shape, x, y, lookOf(collider));
        } else {
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            renderer.outline(shape, x, y, lookOf(collider));
        }
    }

    /** Only contacts come as lines, and those belong to the debug view. */
    @Override
    public void line(double x1, double y1, double x2, double y2, Style style) {}

    private static Look lookOf(Collider<?> collider) {
        if (!collider.isStatic()) return WALKER;
        return switch (Level.roleOf(collider)) {
            case SENSOR -> SENSOR;
            case ONE_WAY -> ONE_WAY;
            default -> SOLID;
        };
    }
}
