package dev.graze.examples.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    private final Keyboard keyboard = new Keyboard();

    @Test
    void aTapBetweenTwoFramesCountsOnceAndAHeldKeyLasts() {
        keyboard.press(KeyEvent.VK_RIGHT);
        keyboard.press(KeyEvent.VK_Q);
        keyboard.press(KeyEvent.VK_DOWN);
        keyboard.release(KeyEvent.VK_DOWN);
        assertThat(keyboard.nextFrame()).containsExactly(Key.RIGHT, Key.DOWN);
        assertThat(keyboard.nextFrame()).containsExactly(Key.RIGHT);
        keyboard.releaseAll();
        assertThat(keyboard.nextFrame()).isEmpty();
    }

    @Test
    void lettingGoOfOneJumpKeyLeavesTheOtherHeld() {
        keyboard.press(KeyEvent.VK_UP);
        keyboard.press(KeyEvent.VK_SPACE);
        keyboard.nextFrame();
        keyboard.release(KeyEvent.VK_UP);
        assertThat(keyboard.nextFrame()).containsExactly(Key.JUMP);
    }
}
