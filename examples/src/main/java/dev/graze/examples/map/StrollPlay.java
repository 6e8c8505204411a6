package dev.graze.examples.map;

import dev.graze.api.YAxis;
import dev.graze.examples.demo.GamePanel;
import dev.graze.examples.demo.Key;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Graphics2D;
import java.util.Set;

/** A stroll in a window, with a camera that follows the walker. */
final class StrollPlay implements GamePanel.Play {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 540;
    private static final double PIXELS_PER_CELL = 32;
    private static final int CAPTION_HEIGHT = 26;

    private final Stroll stroll;

    private StrollPlay(Stroll stroll) {
        this.stroll = stroll;
    }

    static GamePanel panel(Stroll stroll) {
        return new GamePanel(new StrollPlay(stroll), WIDTH, HEIGHT, Stroll.FRAMES_PER_SECOND);
    }

    @Override
    public void tick(Set<Key> keys) {
        stroll.tick(Key.axis(keys, Key.LEFT, Key.RIGHT), keys.contains(Key.JUMP), keys.contains(Key.DOWN));
    }

    @Override
    public void restart() {
        stroll.restart();
    }

    @Override
    public void draw(Graphics2D pen, boolean debug) {
        Viewport view = camera();
        MapPicture.clear(pen, view);
        if (debug) new Renderer(pen, view).draw(stroll.level.world());
        else MapPicture.draw(pen, view, stroll.level.world());
        pen.setColor(Palette.PAPER);
        pen.fillRect(0, 0, WIDTH, CAPTION_HEIGHT);
        pen.setColor(Palette.INK);
        String place = "x " + Math.round(stroll.body.x()) + ", y " + Math.round(stroll.body.y());
        pen.drawString("Arrows: run, jump, drop    " + GamePanel.HELP + "    " + place, 8, CAPTION_HEIGHT - 8);
    }

    /** It moves by whole pixels, or the tiles would shimmer. */
    private Viewport camera() {
        double scale = PIXELS_PER_CELL / stroll.cell;
        double x = Math.rint((stroll.body.minX() + stroll.body.maxX()) / 2 * scale) / scale;
        double y = Math.rint(stroll.body.minY() * scale) / scale;
        return new Viewport(x, y, scale, WIDTH, HEIGHT, YAxis.DOWN);
    }
}
