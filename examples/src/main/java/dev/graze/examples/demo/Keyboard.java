package dev.graze.examples.demo;

import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Turns presses and releases into the keys of each frame. */
final class Keyboard {
    private static final Map<Integer, Key> KEYS = Map.of(
            KeyEvent.VK_LEFT, Key.LEFT,
            KeyEvent.VK_RIGHT, Key.RIGHT,
            KeyEvent.VK_UP, Key.JUMP,
            KeyEvent.VK_SPACE, Key.JUMP,
            KeyEvent.VK_DOWN, Key.DROP);

    private final Set<Integer> held = new HashSet<>();

    /** Also has the keys that were let go again since the last frame, so that no tap is lost. */
    private final Set<Integer> pressed = new HashSet<>();

    void press(int keyCode) {
        held.add(keyCode);
        pressed.add(keyCode);
    }

    void release(int keyCode) {
        held.remove(keyCode);
    }

    void releaseAll() {
        held.clear();
    }

    /** Returns what has been down at any time since the last call. */
    Set<Key> nextFrame() {
        Set<Key> keys = EnumSet.noneOf(Key.class);
        KEYS.forEach((code, key) -> {
            if (held.contains(code) || pressed.contains(code)) keys.add(key);
        });
        pressed.clear();
        return keys;
    }
}
