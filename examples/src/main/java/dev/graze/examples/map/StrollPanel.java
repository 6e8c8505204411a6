package dev.graze.examples.map;

import dev.graze.api.YAxis;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.Timer;

/** A stroll in a window: the keyboard, the clock, and a camera that follows the walker. */
@SuppressWarnings("serial") // Never serialized.
final class StrollPanel extends JPanel {
    private static final Dimension SIZE = new Dimension(960, 540);
    private static final double PIXELS_PER_CELL = 32;
    private static final int CAPTION_HEIGHT = 26;

    private final Set<Integer> held = new HashSet<>();

    /** Also has the keys that were let go again since the last frame, so that no tap is lost. */
    private final Set<Integer> pressed = new HashSet<>();

    private final Timer clock = new Timer(1000 / Stroll.FRAMES_PER_SECOND, event -> tick());
    private final Stroll stroll;
    private boolean debug;

    StrollPanel(Stroll stroll) {
        this.stroll = stroll;
        setPreferredSize(SIZE);
        setFocusable(true);
        addKeyListener(new Keyboard());
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                held.clear();
            }
        });
    }

    @Override
    public void addNotify() {
        super.addNotify();
        clock.start();
    }

    @Override
    public void removeNotify() {
        clock.stop();
        super.removeNotify();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        Viewport view = camera();
        MapPicture.clear(pen, view);
        if (debug) new Renderer(pen, view).draw(stroll.level.world());
        else MapPicture.draw(pen, view, stroll.level.world());
        pen.setColor(Palette.PAPER);
        pen.fillRect(0, 0, getWidth(), CAPTION_HEIGHT);
        pen.setColor(Palette.INK);
        String place = "x " + Math.round(stroll.body.x()) + ", y " + Math.round(stroll.body.y());
        pen.drawString("Arrows: run, jump, drop    D: debug view    R: restart    " + place, 8, CAPTION_HEIGHT - 8);
        pen.dispose();
    }

    /** It moves by whole pixels, or the tiles would shimmer. */
    private Viewport camera() {
        double scale = PIXELS_PER_CELL / stroll.cell;
        double x = Math.rint((stroll.body.minX() + stroll.body.maxX()) / 2 * scale) / scale;
        double y = Math.rint(stroll.body.minY() * scale) / scale;
        return new Viewport(x, y, scale, getWidth(), getHeight(), YAxis.DOWN);
    }

    private void tick() {
        pressed.addAll(held);
        stroll.tick(
                Boolean.compare(pressed.contains(KeyEvent.VK_RIGHT), pressed.contains(KeyEvent.VK_LEFT)),
                pressed.contains(KeyEvent.VK_UP) || pressed.contains(KeyEvent.VK_SPACE),
                pressed.contains(KeyEvent.VK_DOWN));
        pressed.clear();
        repaint();
        getToolkit().sync();
    }

    private final class Keyboard extends KeyAdapter {
        @Override
        public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_D) debug = !debug;
            if (event.getKeyCode() == KeyEvent.VK_R) stroll.restart();
            held.add(event.getKeyCode());
            pressed.add(event.getKeyCode());
        }

        @Override
        public void keyReleased(KeyEvent event) {
            held.remove(event.getKeyCode());
        }
    }
}
