package dev.graze.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Makes a world's handles a few dozen at a time. Between two calls of {@code add} a game makes shapes and entities, and
 * handles made one by one would lie far apart. Its loop over them would then wait for memory at each, which costs more
 * than setting the position does.
 */
final class HandleSupply<T extends @Nullable Object> {
    private static final int MOST_AT_ONCE = 64;
    /** The spare handles are at most this share of the world's, so a small world stays small. */
    private static final int COLLIDERS_PER_SPARE = 8;

    private final Core<T> core;
    private final Deque<Handle<T>> spare = new ArrayDeque<>(MOST_AT_ONCE);

    HandleSupply(Core<T> core) {
        this.core = core;
    }

    Handle<T> take(int id, T data) {
        if (spare.isEmpty()) {
            int count = Math.min(MOST_AT_ONCE, 1 + core.store.size() / COLLIDERS_PER_SPARE);
            for (int i = 0; i < count; i++) spare.addLast(new Handle<>(core));
        }
        Handle<T> handle = spare.removeFirst();
        handle.assign(id, data);
        return handle;
    }
}
