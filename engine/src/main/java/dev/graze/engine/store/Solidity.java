package dev.graze.engine.store;

import dev.graze.api.Side;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What blocks whom in a move: each collider's solid mask and one-way side, by id. The arrays reach only as far as the
 * highest id that has had a setting, and 0 stands for the default, so most worlds pay nothing.
 */
public final class Solidity {
    private static final Side[] SIDES = Side.values();

    private long[] passableLayers = {};
    private byte[] oneWayAfter = {};

    Solidity() {}

    void reset(int id) {
        if (id < passableLayers.length) passableLayers[id] = 0;
        if (id < oneWayAfter.length) oneWayAfter[id] = 0;
    }

    /** Returns the layers that block a collider's moves. */
    public long solidMask(int id) {
        return id < passableLayers.length ? ~passableLayers[id] : -1;
    }

    /** Sets the layers that block a collider's moves. */
    public void setSolidMask(int id, long bits) {
        if (id >= passableLayers.length) passableLayers = Arrays.copyOf(passableLayers, 2 * id + 1);
        passableLayers[id] = ~bits;
    }

    /** Returns the only side on which a collider blocks, or null for all. */
    public @Nullable Side oneWay(int id) {
        return id < oneWayAfter.length && oneWayAfter[id] != 0 ? SIDES[oneWayAfter[id] - 1] : null;
    }

    /** Sets the only side on which a collider blocks, or null for all. */
    public void setOneWay(int id, @Nullable Side side) {
        if (id >= oneWayAfter.length) oneWayAfter = Arrays.copyOf(oneWayAfter, 2 * id + 1);
        int after = side == null ? 0 : 1;
        while (after > 0 && SIDES[after - 1] != side) after++;
        oneWayAfter[id] = (byte) after;
    }
}
