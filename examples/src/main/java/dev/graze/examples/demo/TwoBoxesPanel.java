package dev.graze.examples.demo;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.DebugDraw.Style;
import dev.graze.api.YAxis;
import dev.graze.examples.picture.Look;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import dev.graze.examples.picture.Viewport;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JPanel;

/** Draws the two boxes, a pixel to a unit, above the results of the tests, and moves them on key presses. */
@SuppressWarnings("serial") // Never serialised.
final class TwoBoxesPanel extends JPanel {
    private static final int SIZE = 500;
    private static final int TEXT_LEFT = 20;
    private static final int RESULT_LEFT = 320;
    private static final int TEXT_TOP = 290;
    private static final int LINE = 19;
    private static final Color FIRST = new Color(0x0072B2);
    private static final Color SECOND = new Color(0xE69F00);
    private static final Color ALERT = new Color(0xC62828);
    private static final Font PLAIN = new Font(Font.MONOSPACED, Font.PLAIN, 13);
    private static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, 16);

    private TwoBoxes state = TwoBoxes.START;

    TwoBoxesPanel(Consumer<TwoBoxes> onMove) {
        setPreferredSize(new Dimension(SIZE, SIZE));
        setBackground(Palette.PAPER);
        setFocusable(true);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                TwoBoxes next = state.press(event.getKeyCode());
                if (next.equals(state)) return;
                state = next;
                repaint();
                onMove.accept(next);
            }
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D pen = (Graphics2D) graphics;
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(PLAIN);
        Renderer renderer = new Renderer(pen, Viewport.ofPixels(SIZE, SIZE, YAxis.DOWN), TwoBoxesPanel::look);
        renderer.draw(state.toWorld());
        label(pen, state.second(), "second", "arrows");
        label(pen, state.first(), "first", "WASD");
        writeResults(pen);
    }

    private void writeResults(Graphics2D pen) {
        pen.setFont(BOLD);
        pen.setColor(state.collide() ? ALERT : Palette.INK);
        pen.drawString(state.verdict(), TEXT_LEFT, TEXT_TOP);
        pen.setFont(PLAIN);
        pen.setColor(Palette.INK);
        int y = TEXT_TOP + LINE + LINE / 4;
        pen.drawString(state.boxes(), TEXT_LEFT, y);
        y += LINE / 2;
        for (TwoBoxes.Answer answer : state.tests()) {
            y += LINE;
            pen.setColor(answer.result() ? ALERT : Palette.INK);
            pen.drawString(answer.test(), TEXT_LEFT, y);
            pen.drawString(String.valueOf(answer.result()), RESULT_LEFT, y);
        }
        pen.setColor(Color.GRAY);
        pen.drawString("Side and region tell where first is, seen from second.", TEXT_LEFT, y + LINE + LINE / 2);
    }

    /** Translucent, so that the overlap shows. */
    private static Look look(Collider<?> box, Style style) {
        return Look.translucent(style == Style.MOVER ? FIRST : SECOND);
    }

    private static void label(Graphics2D pen, Aabb box, String name, String keys) {
        pen.setColor(Palette.INK);
        pen.drawString(name, (int) box.minX() + 8, (int) box.minY() + LINE);
        pen.drawString(keys, (int) box.minX() + 8, (int) box.minY() + 2 * LINE);
    }
}
