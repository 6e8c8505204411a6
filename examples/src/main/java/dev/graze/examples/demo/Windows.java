package dev.graze.examples.demo;

import dev.graze.examples.cli.Failure;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** Opens a demo's window. */
public final class Windows {
    private Windows() {}

    /** Shows a component at its preferred size, and returns when Escape or the user closes the window. */
    public static void show(String title, Supplier<JComponent> content)
            throws InterruptedException, InvocationTargetException {
        requireDisplay();
        CountDownLatch closed = new CountDownLatch(1);
        SwingUtilities.invokeAndWait(() -> open(title, content.get(), closed));
        closed.await();
    }

    private static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new Failure("there is no display to open a window on; 'graze simulate' needs none");
        }
    }

    private static void open(String title, JComponent content, CountDownLatch closed) {
        JFrame frame = new JFrame(title);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.countDown();
            }
        });
        content.registerKeyboardAction(
                event -> frame.dispose(),
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                JComponent.WHEN_IN_FOCUSED_WINDOW);
        frame.setContentPane(content);
        frame.setResizable(false);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
        // Without a window manager, nobody else hands out the focus.
        content.requestFocus();
    }
}
