package dev.graze.examples.runner;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.Timer;

/** The game in a window: the keyboard and the clock. */
@SuppressWarnings("serial") // Never serialized.
final class RunnerPanel extends JPanel {
    private static final int ZOOM = 2;
    private static final Map<Integer, Key> KEYS = Map.of(
            KeyEvent.VK_LEFT, Key.LEFT,
            KeyEvent.VK_RIGHT, Key.RIGHT,
            KeyEvent.VK_UP, Key.JUMP,
            KeyEvent.VK_SPACE, Key.JUMP,
            KeyEvent.VK_DOWN, Key.DROP);

    private final Set<Key> held = EnumSet.noneOf(Key.class);

    /** Also has the keys that were let go again since the last frame, so that no tap is lost. */
    private final Set<Key> pressed = EnumSet.noneOf(Key.class);

    private final Timer clock = new Timer(1000 / Game.FRAMES_PER_SECOND, event -> tick());
    private Game game = new Game();
    private boolean debug;

    RunnerPanel() {
        setPreferredSize(new Dimension(Screen.WIDTH * ZOOM, Screen.HEIGHT * ZOOM));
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
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Screen.draw(pen, game, ZOOM, debug);
        pen.setFont(getFont());
        pen.drawString("Arrows: run, jump, drop    D: debug view    R: restart", getWidth() - 380, 28);
        pen.dispose();
    }

    private void tick() {
        pressed.addAll(held);
        game.tick(pressed);
        pressed.clear();
        repaint();
        getToolkit().sync();
    }

    private final class Keyboard extends KeyAdapter {
        @Override
        public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_D) debug = !debug;
            if (event.getKeyCode() == KeyEvent.VK_R) game = new Game();
            Key key = KEYS.get(event.getKeyCode());
            if (key == null) return;
            held.add(key);
            pressed.add(key);
        }

        @Override
        public void keyReleased(KeyEvent event) {
            Key key = KEYS.get(event.getKeyCode());
            if (key != null) held.remove(key);
        }
    }
}
