package dev.graze.engine.move;

import dev.graze.api.MoveFilter;
import dev.graze.api.Response;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Store;
import org.jspecify.annotations.Nullable;

/** Decides how a mover responds to a collider. */
public final class Responses {
    private Responses() {}

    /** Returns {@link Response#IGNORE} if the two do not pair, and else the filter's choice or the default. */
    public static <T extends @Nullable Object> Response of(
            Store<T> store, int mover, int other, @Nullable MoveFilter<T> filter) {
        if (!store.mayPair(mover, other) || !store.passesPairFilter(mover, other)) return Response.IGNORE;
        if (filter == null) return byDefault(store, mover, other);
        store.guard().hold();
        try {
            return Require.present("the filter's response", filter.response(store.handle(mover), store.handle(other)));
        } finally {
            store.guard().release();
        }
    }

    /** Returns whether a response keeps a mover out. */
    public static boolean blocks(Response response) {
        return response != Response.CROSS && response != Response.IGNORE;
    }

    /** Returns the response of a move with no filter, for two that pair. */
    public static Response byDefault(Store<?> store, int mover, int other) {
        boolean isSolid = !store.isSensor(other)
                && store.filters().isOn(other, store.solidity().solidMask(mover));
        return isSolid ? Response.SLIDE : Response.CROSS;
    }
}
