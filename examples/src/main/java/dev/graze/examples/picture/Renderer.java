package dev.graze.examples.picture;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.DebugDraw;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Draws a world with Java2D: each convex part filled and outlined, and each contact in the colour of its side, as a bar
 * along the obstacle's outline and a line along the normal. It changes the pen's colour and stroke, and leaves
 * antialiasing and the background to the caller.
 */
public final class Renderer implements DebugDraw {
    private static final Stroke THIN = new BasicStroke(1);
    private static final Stroke MEDIUM = new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    private static final Stroke THICK = new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
    private static final double HALF_BAR = 7;
    private static final double SHORTEST_NORMAL = 14;

    /** Statics lie behind the rest, and large shapes behind small ones. */
    private static final Comparator<Placed> BACK_TO_FRONT = Comparator.<Placed, Boolean>comparing(
                    placed -> placed.style() != Style.STATIC)
            .thenComparingDouble(placed -> -placed.area());

    private final Graphics2D pen;
    private final Viewport view;
    private final PixelShapes pixelShapes;
    private final Colouring colouring;

    /** Makes a renderer that colours by style. */
    public Renderer(Graphics2D pen, Viewport view) {
        this(pen, view, (collider, style) -> Look.of(style));
    }

    /** Makes a renderer with the game's own colours. */
    public Renderer(Graphics2D pen, Viewport view, Colouring colouring) {
        this.pen = pen;
        this.view = view;
        this.colouring = colouring;
        pixelShapes = new PixelShapes(view);
    }

    /** Draws what is in view, in an order in which no outline and no contact is hidden. */
    public void draw(World<?> world) {
        DrawList found = new DrawList();
        world.draw(found, view.minX(), view.minY(), view.spanX(), view.spanY());
        found.shapes.sort(BACK_TO_FRONT);
        for (Placed placed : found.shapes) {
            fill(placed.shape(), placed.x(), placed.y(), placed.look().fill());
        }
        for (Placed placed : found.shapes) outline(placed.shape(), placed.x(), placed.y(), placed.look());
        for (Contact<?> contact : found.contacts) contact(contact, found.normalLength);
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Style style) {
        line(x1, y1, x2, y2, Look.of(style).outline());
    }

    /** Draws a line that is not in the world, such as a ray. */
    public void line(double x1, double y1, double x2, double y2, Color colour) {
        stroke(new Line2D.Double(view.pixelX(x1), view.pixelY(y1), view.pixelX(x2), view.pixelY(y2)), THIN, colour);
    }

    @Override
    public void circle(double x, double y, double radius, Style style) {
        stroke(pixelShapes.circle(x, y, radius), THIN, Look.of(style).outline());
    }

    @Override
    public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
        shape(shape, x, y, colouring.of(collider, style));
    }

    /** Draws a shape that is not in the world, such as that of a query. */
    public void shape(Shape shape, double x, double y, Look look) {
        fill(shape, x, y, look.fill());
        outline(shape, x, y, look);
    }

    @Override
    public void contact(Contact<?> contact, double length) {
        normal(contact.pointX(), contact.pointY(), contact.normalX(), contact.normalY(), length, contact.side());
    }

    /** Marks a point with its normal, as for a contact. The length is in units, and grows if it would not be seen. */
    public void normal(double x, double y, double normalX, double normalY, double length, Side side) {
        double fromX = view.pixelX(x);
        double fromY = view.pixelY(y);
        double down = view.downwards(normalY);
        double pixels = Math.max(SHORTEST_NORMAL, length * view.scale());
        double barX = down * HALF_BAR;
        double barY = -normalX * HALF_BAR;
        Color colour = Palette.of(side);
        stroke(new Line2D.Double(fromX - barX, fromY - barY, fromX + barX, fromY + barY), THICK, colour);
        stroke(new Line2D.Double(fromX, fromY, fromX + normalX * pixels, fromY + down * pixels), MEDIUM, colour);
    }

    /** Draws a shape with no outline. */
    public void fill(Shape shape, double x, double y, Color colour) {
        pen.setColor(colour);
        for (int i = 0; i < shape.partCount(); i++) pen.fill(pixelShapes.of(shape.part(i), x, y));
    }

    /** Draws a shape with no fill. */
    public void outline(Shape shape, double x, double y, Look look) {
        // A line has no fill to show it.
        Stroke stroke = shape.hasArea() ? THIN : MEDIUM;
        for (int i = 0; i < shape.partCount(); i++) stroke(pixelShapes.of(shape.part(i), x, y), stroke, look.outline());
    }

    private void stroke(java.awt.Shape path, Stroke stroke, Color colour) {
        pen.setStroke(stroke);
        pen.setColor(colour);
        pen.draw(path);
    }

    /** Chooses the colours of a collider. */
    @FunctionalInterface
    public interface Colouring {
        Look of(Collider<?> collider, Style style);
    }

    private record Placed(Shape shape, double x, double y, Style style, Look look) {
        double area() {
            return (shape.maxX() - shape.minX()) * (shape.maxY() - shape.minY());
        }
    }

    /** Collects what the world draws, which comes in order of id, so that it can be sorted. */
    private final class DrawList implements DebugDraw {
        final List<Placed> shapes = new ArrayList<>();
        final List<Contact<?>> contacts = new ArrayList<>();
        double normalLength;

        @Override
        public void line(double x1, double y1, double x2, double y2, Style style) {
            Renderer.this.line(x1, y1, x2, y2, style);
        }

        @Override
        public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
            shapes.add(new Placed(shape, x, y, style, colouring.of(collider, style)));
        }

        @Override
        public void contact(Contact<?> contact, double length) {
            contacts.add(contact.copy());
            normalLength = length;
        }
    }
}
