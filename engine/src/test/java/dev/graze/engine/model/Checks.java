package dev.graze.engine.model;

import java.util.Objects;

/** Assertions that build their message only when they fail, since a long run makes billions of them. */
final class Checks {
    private Checks() {}

    static void require(boolean holds, String rule, Object... evidence) {
        if (holds) return;
        StringBuilder text = new StringBuilder("Broken: ").append(rule);
        for (Object each : evidence) text.append("\n  ").append(each);
        throw new AssertionError(text);
    }

    static void requireEqual(Object actual, Object expected, String what, Object subject) {
        if (Objects.equals(actual, expected)) return;
        require(false, what, "expected " + expected, "but found " + actual, subject);
    }

    static void requireRefused(Class<? extends RuntimeException> type, String what, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException refusal) {
            if (refusal.getClass() != type) throw new AssertionError(what + " must throw " + type, refusal);
            return;
        }
        require(false, what + " is refused");
    }
}
