package dev.graze.examples.picture;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.DebugDraw.Style;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.examples.cli.Text;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Draws one step, with the mover of each contact tinted in the colour of the side, and a legend along the bottom. */
final class Painter {
    private static final int LEGEND_HEIGHT = 32;
    private static final int BASELINE = Framing.HEIGHT + 21;
    private static final int PADDING = 12;
    private static final int SWATCH = 12;
    private static final int ENTRY_WIDTH = 76;

    /** A mover of more pixels is not tinted: it has many contacts, and would hide them. */
    private static final int LARGEST_TINTED = 300 * 300;

    private final World<?> world;
    private final Framing framing;
    private final Graphics2D pen;

    private Painter(World<?> world, Framing framing, Graphics2D pen) {
        this.world = world;
        this.framing = framing;
        this.pen = pen;
    }

    static BufferedImage paint(World<?> world, Framing framing, String caption) {
        BufferedImage image =
                new BufferedImage(Framing.WIDTH, Framing.HEIGHT + LEGEND_HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        try {
            new Painter(world, framing, pen).paintAll(caption);
        } finally {
            pen.dispose();
        }
        return Palette.index(image);
    }

    private void paintAll(String caption) {
        fill(Palette.PAPER, new Rectangle(Framing.WIDTH, Framing.HEIGHT));
        Side[] sides = new Side[world.idLimit()];
        for (Contact<?> contact : world.contacts()) sides[contact.a().id()] = contact.side();
        Viewport view = framing.viewport(world.yAxis());
        new Renderer(pen, view, (collider, style) -> look(collider, style, sides[collider.id()])).draw(world);
        legend(caption + ": " + (framing.whole() ? "" : "close-up of ") + Text.count(world.size()) + " colliders");
    }

    private Look look(Collider<?> collider, Style style, @Nullable Side side) {
        Look plain = Look.of(style);
        if (side == null || pixelsOf(collider) > LARGEST_TINTED) return plain;
        return new Look(Palette.tint(Palette.of(side)), plain.outline());
    }

    private void legend(String caption) {
        fill(Palette.PAPER, new Rectangle(0, Framing.HEIGHT, Framing.WIDTH, LEGEND_HEIGHT));
        fill(Palette.INK, new Rectangle(0, Framing.HEIGHT, Framing.WIDTH, 1));
        int x = Framing.WIDTH - Side.values().length * ENTRY_WIDTH - PADDING;
        write(caption, PADDING);
        write("Obstacle's side:", x - 116);
        for (Side side : Side.values()) {
            fill(Palette.of(side), new Rectangle(x, BASELINE - SWATCH + 1, SWATCH, SWATCH));
            write(side.name(), x + SWATCH + 4);
            x += ENTRY_WIDTH;
        }
    }

    private void write(String text, int x) {
        try {
            pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
            pen.setColor(Palette.INK);
            pen.drawString(text, x, BASELINE);
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            // Many servers have no fonts, and Java fails there in all these ways. The picture still serves.
        }
    }

    private void fill(Color colour, Rectangle area) {
        pen.setColor(colour);
        pen.fillRect(area.x, area.y, area.width, area.height);
    }

    private double pixelsOf(Collider<?> collider) {
        double scale = framing.scale();
        return (collider.maxX() - collider.minX()) * scale * (collider.maxY() - collider.minY()) * scale;
    }
}
