package dev.graze.engine.state;

import dev.graze.api.Side;
import org.jspecify.annotations.Nullable;

/** Numbers the sides from 1, with 0 for none. Saved worlds and checksums hold these numbers, so they are fixed. */
public final class SideNumbers {
    private static final Side[] SIDES = {Side.TOP, Side.LEFT, Side.RIGHT, Side.BOTTOM};

    static final int HIGHEST = SIDES.length;

    private SideNumbers() {}

    /** Returns the number of a side, or 0 for null. */
    public static int of(@Nullable Side side) {
        if (side == null) return 0;
        int index = 0;
        while (SIDES[index] != side) index++;
        return index + 1;
    }

    /** Returns the side with a number, or null for 0. */
    public static @Nullable Side side(int number) {
        return number == 0 ? null : SIDES[number - 1];
    }
}
