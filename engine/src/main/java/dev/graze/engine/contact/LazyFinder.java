package dev.graze.engine.contact;

import dev.graze.api.YAxis;
import dev.graze.narrow.internal.ContactFinder;
import org.jspecify.annotations.Nullable;

/** A {@link ContactFinder} that is made on first use, to keep a world of boxes small. */
public final class LazyFinder {
    private final YAxis axis;
    private @Nullable ContactFinder finder;

    /** Takes the axis for the finder. */
    public LazyFinder(YAxis axis) {
        this.axis = axis;
    }

    ContactFinder get() {
        if (finder == null) finder = new ContactFinder(axis);
        return finder;
    }
}
