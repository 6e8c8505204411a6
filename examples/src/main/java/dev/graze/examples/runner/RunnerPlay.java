package dev.graze.examples.runner;

import dev.graze.examples.demo.GamePanel;
import dev.graze.examples.demo.Key;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.Set;

/** The game in a window. */
final class RunnerPlay implements GamePanel.Play {
    private static final int ZOOM = 2;

    private Game game = new Game();

    private RunnerPlay() {}

    static GamePanel panel() {
        return new GamePanel(new RunnerPlay(), Screen.WIDTH * ZOOM, Screen.HEIGHT * ZOOM, Game.FRAMES_PER_SECOND);
    }

    @Override
    public void tick(Set<Key> keys) {
        game.tick(keys);
    }

    @Override
    public void restart() {
        game = new Game();
    }

    @Override
    public void draw(Graphics2D pen, boolean debug) {
        Font plain = pen.getFont();
        Screen.draw(pen, game, ZOOM, debug);
        pen.setFont(plain);
        pen.drawString(GamePanel.HELP, Screen.WIDTH * ZOOM - 380, 28);
    }
}
