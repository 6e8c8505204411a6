package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.YAxis;
import dev.graze.examples.picture.Look;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;

/** Draws a game, with a camera that follows the hero. */
final class Screen {
    static final int WIDTH = 480;
    static final int HEIGHT = 170;

    private static final Color SKY = new Color(0xE8F3FB);

    private Screen() {}

    /** The debug view is what the world itself draws: each collider in the colour of its style, and the contacts. */
    static void draw(Graphics2D pen, Game game, int zoom, boolean debug) {
        double cameraX = Math.rint(Math.max(WIDTH / 2.0, Math.min(Level.WIDTH - WIDTH / 2.0, game.hero.x() + 60)));
        Viewport view = new Viewport(cameraX, HEIGHT / 2.0, zoom, WIDTH * zoom, HEIGHT * zoom, YAxis.UP);
        pen.setColor(debug ? Palette.PAPER : SKY);
        pen.fillRect(0, 0, view.width(), view.height());
        Renderer renderer = new Renderer(pen, view);
        if (debug) {
            renderer.draw(game.world);
        } else {
            for (Collider<Kind> shown : game.world.colliders()) {
                Color colour = colour(shown.data(), game);
                renderer.shape(shown.shape(), shown.x(), shown.y(), new Look(colour, colour));
            }
        }
        pen.setColor(Palette.INK);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12 * zoom));
        pen.drawString("Coins: " + game.coins + "   " + news(game), 8 * zoom, 16 * zoom);
    }

    private static String news(Game game) {
        if (game.won) return "Goal!";
        return game.isStumbling() ? "TOP_LEFT: a stumble" : "";
    }

    private static Color colour(Kind kind, Game game) {
        return new Color(
                switch (kind) {
                    case HERO -> game.isStumbling() ? 0xE8701A : 0x1F66C1;
                    case GROUND, RAMP -> 0x6B8F5E;
                    case BLOCK -> 0x7C828C;
                    case LEDGE, FERRY -> 0x9A6A3A;
                    case SPIKE -> 0xC62F2F;
                    case COIN -> 0xEDB211;
                    case GOAL -> 0x7B3FB5;
                });
    }
}
