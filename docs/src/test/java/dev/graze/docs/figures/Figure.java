package dev.graze.docs.figures;

import dev.graze.api.Hit;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.examples.picture.Look;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** One picture for the docs, with y down and a unit to a pixel. What is drawn later lies on top. */
final class Figure {
    private static final int WIDTH = 720;
    private static final int NORMAL = 22;

    private final BufferedImage image;
    private final Graphics2D pen;
    private final Viewport view;
    private final Renderer renderer;

    Figure(int height) {
        image = new BufferedImage(WIDTH, height, BufferedImage.TYPE_INT_RGB);
        pen = image.createGraphics();
        pen.setColor(Palette.PAPER);
        pen.fillRect(0, 0, WIDTH, height);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        view = Viewport.ofPixels(WIDTH, height, YAxis.DOWN);
        renderer = new Renderer(pen, view);
    }

    void draw(World<?> world) {
        renderer.draw(world);
    }

    void draw(World<?> world, Renderer.Colouring colouring) {
        new Renderer(pen, view, colouring).draw(world);
    }

    /** Draws a shape that is not in the world. */
    void ghost(Shape shape, double x, double y) {
        shape(shape, x, y, Look.translucent(Palette.INK));
    }

    void shape(Shape shape, double x, double y, Look look) {
        renderer.shape(shape, x, y, look);
    }

    void line(double x1, double y1, double x2, double y2) {
        renderer.line(x1, y1, x2, y2, Palette.INK);
    }

    void dot(double x, double y) {
        renderer.shape(Shape.circle(2.5), x, y, new Look(Palette.INK, Palette.INK));
    }

    void hit(Hit<?> hit) {
        renderer.normal(hit.x(), hit.y(), hit.normalX(), hit.normalY(), NORMAL, hit.side());
    }

    void label(String text, int centreX, int baseline) {
        pen.setColor(Palette.INK);
        pen.drawString(text, centreX - pen.getFontMetrics().stringWidth(text) / 2, baseline);
    }

    void save(String name) throws IOException {
        pen.dispose();
        ImageIO.write(image, "png", Path.of("images", name + ".png").toFile());
    }
}
