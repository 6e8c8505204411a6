package dev.graze.examples.demo;

import java.util.Set;

/** What a player can hold down. The up arrow is both {@link #UP} and {@link #JUMP}. */
public enum Key {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    JUMP,
    ATTACK;

    /** Returns -1 if only the first of two opposite keys is held, 1 if only the second is, and else 0. */
    public static int axis(Set<Key> held, Key negative, Key positive) {
        return Boolean.compare(held.contains(positive), held.contains(negative));
    }
}
