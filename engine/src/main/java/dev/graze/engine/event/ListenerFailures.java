package dev.graze.engine.event;

import org.jspecify.annotations.Nullable;

/** What listeners throw during one step: the first is rethrown at its end, with the later ones as suppressed. */
final class ListenerFailures {
    /** Each holds a stack trace, and a faulty listener may throw for a million contacts. */
    private static final int MOST_SUPPRESSED = 1000;

    private @Nullable Throwable first;
    private int suppressed;

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    void add(Throwable thrown) {
        if (first == null) {
            first = thrown;
            suppressed = 0;
        } else if (thrown != first && suppressed++ < MOST_SUPPRESSED) {
            try {
                first.addSuppressed(thrown);
            } catch (OutOfMemoryError full) {
                // The remaining events matter more than this record.
                suppressed = MOST_SUPPRESSED;
            }
        }
    }

    void rethrow() {
        Throwable thrown = first;
        first = null;
        if (thrown != null) ListenerFailures.<RuntimeException>throwAsItIs(thrown);
    }

    /** Listeners in other JVM languages throw checked exceptions too; the game gets back the very one. */
    @SuppressWarnings("unchecked")
    private static <E extends Throwable> void throwAsItIs(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
