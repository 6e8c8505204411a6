package dev.graze.examples.demo;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.Timer;

/** The keyboard and the clock of a game in a window. The clock runs while the panel is shown. */
@SuppressWarnings("serial") // Never serialised.
public final class GamePanel extends JPanel {
    /** The keys that the panel itself handles, for a game to show after its own. */
    public static final String HELP = "D: debug view    R: restart";

    /** What is played in the panel. */
    public interface Play {
        /** Plays one frame. */
        void tick(Set<Key> keys);

        void restart();

        /** Covers the whole panel. */
        void draw(Graphics2D pen, boolean debug);
    }

    private final Play play;
    private final Keyboard keyboard = new Keyboard();
    private final Timer clock;
    private boolean debug;

    public GamePanel(Play play, int width, int height, int framesPerSecond) {
        this.play = play;
        clock = new Timer(1000 / framesPerSecond, event -> tick());
        setPreferredSize(new Dimension(width, height));
        setFocusable(true);
        addKeyListener(new Keys());
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                // The releases will go to another window.
                keyboard.releaseAll();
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
        play.draw(pen, debug);
        pen.dispose();
    }

    private void tick() {
        play.tick(keyboard.nextFrame());
        repaint();
        getToolkit().sync();
    }

    private final class Keys extends KeyAdapter {
        @Override
        public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_D) debug = !debug;
            if (event.getKeyCode() == KeyEvent.VK_R) play.restart();
            keyboard.press(event.getKeyCode());
        }

        @Override
        public void keyReleased(KeyEvent event) {
            keyboard.release(event.getKeyCode());
        }
    }
}
