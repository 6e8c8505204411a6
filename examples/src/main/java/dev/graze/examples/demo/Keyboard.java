package dev.graze.examples.demo;

import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Turns presses and releases into the keys of each frame. */
final class Keyboard {
    private static final Map<Integer, Set<Key>> KEYS = Map.of(
            KeyEvent.VK_LEFT, Set.of(Key.LEFT),
            KeyEvent.VK_RIGHT, Set.of(Key.RIGHT),
            KeyEvent.VK_UP, Set.of(Key.UP, Key.JUMP),
            KeyEvent.VK_DOWN, Set.of(Key.DOWN),
            KeyEvent.VK_SPACE, Set.of(Key.JUMP),
            KeyEvent.VK_X, Set.of(Key.ATTACK));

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
        KEYS.forEach((code, meant) -> {
            if (held.contains(code) || pressed.contains(code)) keys.addAll(meant);
        });
        pressed.clear();
        return keys;
    }
}
