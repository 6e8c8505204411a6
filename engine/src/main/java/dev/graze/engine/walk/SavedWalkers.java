package dev.graze.engine.walk;

import dev.graze.api.MoveFilter;
import dev.graze.api.internal.Require;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * The walkers in a snapshot, each with its settings and its footing.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedWalkers<T extends @Nullable Object> {
    private final List<Saved<T>> saved = new FastList<>(0);
    private int count;

    /** Takes the walkers of a world. */
    public void save(Walkers<T> from) {
        List<WorldWalker<T>> all = from.all();
        for (int i = all.size(); i < count; i++) saved.get(i).clear();
        count = all.size();
        for (int i = 0; i < count; i++) {
            WorldWalker<T> walker = all.get(i);
            if (i == saved.size()) saved.add(new Saved<>(walker.settings));
            Saved<T> copy = saved.get(i);
            if (copy.walker != walker) copy.walker = walker;
            if (copy.filter != walker.filter()) copy.filter = walker.filter();
            copy.settings.set(walker.settings);
            copy.footing.set(walker.footing);
        }
    }

    /** Gives a world these walkers, and no others. */
    public void restore(Walkers<T> into) {
        into.forgetAll();
        for (int i = 0; i < count; i++) {
            Saved<T> copy = saved.get(i);
            WorldWalker<T> walker = Require.present("walker", copy.walker);
            walker.putFilter(copy.filter);
            walker.settings.set(copy.settings);
            walker.footing.set(copy.footing);
            into.register(walker);
        }
    }

    private static final class Saved<T extends @Nullable Object> {
        final WalkerSettings settings;
        final Footing footing = new Footing();

        @Nullable
        WorldWalker<T> walker;

        @Nullable
        MoveFilter<T> filter;

        Saved(WalkerSettings like) {
            settings = new WalkerSettings(like.upX, like.upY);
        }

        void clear() {
            walker = null;
            filter = null;
        }
    }
}
