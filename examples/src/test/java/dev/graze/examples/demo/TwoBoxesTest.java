package dev.graze.examples.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.graze.api.Aabb;
import dev.graze.examples.Run;
import java.awt.AWTError;
import java.awt.AWTException;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class TwoBoxesTest {
    private static final int FIRST_OUTLINE = 0xFF0072B2;
    private static final int SECOND_OUTLINE = 0xFFE69F00;

    @Test
    void realKeyPressesMoveTheBoxesOnTheScreenAndPrintVerdicts() throws Exception {
        Robot robot = robotOrSkip();
        StringWriter out = new StringWriter();
        CompletableFuture<Integer> exitCode = CompletableFuture.supplyAsync(() -> Run.to(out, out, "two-boxes"));
        try {
            await("a focused window", () -> content() != null && content().isFocusOwner());
            assertThat(content().getSize()).isEqualTo(new Dimension(500, 500));
            awaitBoxesAt(robot, new Point(20, 20), new Point(160, 20));

            for (int i = 0; i < 4; i++) press(robot, KeyEvent.VK_D, KeyEvent.VK_LEFT);
            press(robot, KeyEvent.VK_Q, KeyEvent.VK_W, KeyEvent.VK_DOWN, KeyEvent.VK_A, KeyEvent.VK_RIGHT);
            awaitBoxesAt(robot, new Point(35, 15), new Point(145, 25));
            press(robot, KeyEvent.VK_S, KeyEvent.VK_UP, KeyEvent.VK_ESCAPE);
            assertThat(exitCode.get(30, TimeUnit.SECONDS)).isZero();
        } finally {
            Arrays.stream(Frame.getFrames()).forEach(Frame::dispose);
        }

        List<String> lines = out.toString().lines().toList();
        assertThat(lines).hasSize(14);
        assertThat(List.of(lines.get(6), lines.get(7), lines.get(13)))
                .containsExactly(
                        "No collision: side LEFT, region LEFT; first (40, 20, 100, 100), second (145, 20, 100, 100)",
                        "Collision: side LEFT, region LEFT; first (40, 20, 100, 100), second (140, 20, 100, 100)",
                        "No collision: side LEFT, region LEFT; first (35, 20, 100, 100), second (145, 20, 100, 100)");
    }

    @Test
    void boxesThatShareAnEdgeTouchButDoNotOverlap() {
        TwoBoxes flush = new TwoBoxes(Aabb.of(60, 20, 100, 100), Aabb.of(160, 20, 100, 100));
        assertThat(flush.tests())
                .extracting(TwoBoxes.Answer::result)
                .containsExactly(true, true, true, false, false, true, false);
    }

    @Test
    void withoutADisplayItSaysSoInOneLine() throws Exception {
        Run.forked("-Djava.awt.headless=true", "two-boxes").assertRefused("no display");
    }

    private static Robot robotOrSkip() {
        try {
            return new Robot();
        } catch (AWTException | AWTError | LinkageError e) {
            String reason = "Skipped the two-box demo's key presses: there is no display. Try: xvfb-run -a mvn verify";
            System.out.println(reason); // Maven counts skipped tests, but does not show why.
            return abort(reason);
        }
    }

    /** Looks on the event thread: any other can see a frame that is only half built. */
    private static Container content() {
        return CompletableFuture.supplyAsync(TwoBoxesTest::findContent, SwingUtilities::invokeLater)
                .join();
    }

    private static Container findContent() {
        return Arrays.stream(Frame.getFrames())
                .filter(frame -> frame.isShowing() && frame.getTitle().equals(TwoBoxesCommand.TITLE))
                .map(frame -> ((JFrame) frame).getContentPane())
                .findFirst()
                .orElse(null);
    }

    private static void press(Robot robot, int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
            robot.keyRelease(key);
            robot.delay(20);
        }
    }

    private static void awaitBoxesAt(Robot robot, Point first, Point second) throws InterruptedException {
        Dimension size = new Dimension(100, 100);
        await("boxes drawn at " + first + " and " + second, () -> {
            BufferedImage shot = robot.createScreenCapture(
                    new Rectangle(content().getLocationOnScreen(), content().getSize()));
            return boundsOf(FIRST_OUTLINE, shot).equals(new Rectangle(first, size))
                    && boundsOf(SECOND_OUTLINE, shot).equals(new Rectangle(second, size));
        });
    }

    private static Rectangle boundsOf(int colour, BufferedImage image) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) == colour) bounds.add(new Rectangle(x, y, 1, 1));
            }
        }
        return bounds;
    }

    private static void await(String what, BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; !condition.getAsBoolean(); tries++) {
            assertThat(tries).as("tries while waiting for " + what).isLessThan(400);
            Thread.sleep(50);
        }
    }
}
