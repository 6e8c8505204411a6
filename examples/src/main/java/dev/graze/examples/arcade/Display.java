package dev.graze.examples.arcade;

import dev.graze.api.Collider;
import dev.graze.api.DebugDraw;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.examples.picture.Look;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;

/** Draws a game by {@link World#draw}, which gives each shape as it lies in the world: turned, mirrored or a tile. */
public abstract class Display<G extends Playable> {

    /** The width of the picture before any zoom, in pixels. */
    public static final int WIDTH = 480;

    /** The height of the picture before any zoom, in pixels. */
    public static final int HEIGHT = 220;

    /** Returns x of the middle of the picture. */
    protected abstract double cameraX(G game);

    /** Returns y of the middle of the picture. */
    protected double cameraY(G game) {
        return HEIGHT / 2.0;
    }

    /** Returns the pixels per unit of the world, before any zoom. */
    protected double scale() {
        return 1;
    }

    protected abstract Color background();

    /** Returns the colour of a collider, or of its tile with a tag. */
    protected abstract Color colour(G game, Collider<?> collider, int tag);

    /** Draws what is no collider. */
    protected void decorate(G game, Renderer renderer) {}

    /** Returns a line for the top of the picture. */
    protected abstract String status(G game);

    /** The debug view has each collider in the colour of its style, and the contacts. */
    final void draw(Graphics2D pen, G game, int zoom, boolean debug) {
        World<?> world = game.world();
        // The camera moves by whole pixels, or the edges would shimmer.
        double x = Math.rint(cameraX(game) * scale()) / scale();
        double y = Math.rint(cameraY(game) * scale()) / scale();
        Viewport view = new Viewport(x, y, zoom * scale(), WIDTH * zoom, HEIGHT * zoom, world.yAxis());
        pen.setColor(debug ? Palette.PAPER : background());
        pen.fillRect(0, 0, view.width(), view.height());
        Renderer renderer = new Renderer(pen, view);
        if (debug) {
            renderer.draw(world);
        } else {
            world.draw(new Filler(game, renderer), view.minX(), view.minY(), view.spanX(), view.spanY());
            decorate(game, renderer);
        }
        pen.setColor(Palette.INK);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12 * zoom));
        pen.drawString(status(game), 8 * zoom, 15 * zoom);
    }

    /** Fills the shapes, and leaves out the lines of contacts. */
    private final class Filler implements DebugDraw {

        private final G game;
        private final Renderer renderer;

        Filler(G game, Renderer renderer) {
            this.game = game;
            this.renderer = renderer;
        }

        @Override
        public void line(double x1, double y1, double x2, double y2, Style style) {}

        @Override
        public void shape(Collider<?> collider, Shape shape, double x, double y, Style style) {
            TileLayer.Kind tile =
                    collider instanceof TileLayer<?> layer ? layer.kind(layer.columnAt(x), layer.rowAt(y)) : null;
            Color colour = colour(game, collider, tile == null ? 0 : tile.tag());
            // An outline hides the seams between parts and tiles. A circle has no seams, and a horde is drawn much
            // faster without outlines.
            if (shape.part(0).vertexCount() == 1) {
                renderer.fill(shape, x, y, colour);
            } else {
                renderer.shape(shape, x, y, new Look(colour, colour));
            }
        }
    }
}
