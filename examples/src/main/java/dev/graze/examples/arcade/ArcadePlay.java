package dev.graze.examples.arcade;

import dev.graze.examples.demo.GamePanel;
import dev.graze.examples.demo.Key;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Set;
import java.util.function.Supplier;

/** A game in a window. */
final class ArcadePlay<G extends Playable> implements GamePanel.Play {

    private static final int ZOOM = 2;

    private final Supplier<G> newGame;
    private final Display<G> display;
    private final String help;
    private G game;

    ArcadePlay(Supplier<G> newGame, Display<G> display, String keys) {
        this.newGame = newGame;
        this.display = display;
        help = keys + "    " + GamePanel.HELP;
        game = newGame.get();
    }

    GamePanel panel() {
        return new GamePanel(this, Display.WIDTH * ZOOM, Display.HEIGHT * ZOOM, Playable.FRAMES_PER_SECOND);
    }

    @Override
    public void tick(Set<Key> keys) {
        game.tick(keys);
    }

    @Override
    public void restart() {
        game = newGame.get();
    }

    @Override
    public void draw(Graphics2D pen, boolean debug) {
        Font plain = pen.getFont();
        display.draw(pen, game, ZOOM, debug);
        pen.setFont(plain);
        pen.drawString(help, (Display.WIDTH - 8) * ZOOM - pen.getFontMetrics().stringWidth(help), 13 * ZOOM);
    }
}
