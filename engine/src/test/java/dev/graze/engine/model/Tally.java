package dev.graze.engine.model;

import java.util.LinkedHashMap;
import java.util.Map;

/** Counts what the games have met, to show that each check had something to check. */
final class Tally {
    enum Kind {
        OPERATION,
        STEP,
        STEP_OF_CROWD,
        PLAIN_STEP,
        REBUILT_STEP,
        CACHED_STEP,
        PLUGIN_STEP,
        STEP_THAT_CARRIED_SLEEPERS,
        TASK_FOR_THE_POOL,
        STEP_OVER_MAX_CONTACTS,
        STEP_WHOSE_FILTER_THREW,
        STEP_WHOSE_LISTENER_THREW,
        CONTACT,
        CONTACT_IN_DOUBT,
        CONTACT_OF_TILES,
        IMPACT,
        BEGIN,
        STAY,
        END,
        END_WITH_FORMER_DATA,
        OPERATION_IN_LISTENER,
        SAVED_WORLD,
        SAVED_WITH_PENDING_END,
        FREE_MOVE,
        BLOCKED_MOVE,
        JOINT_PASSED,
        DEEPER_IN_A_TANGLE,
        SLANTED_ONE_WAY_RAY,
        CROSSING,
        PUSH_OUT,
        CROWD_PUSH,
        WALK_ON_FLOOR,
        RIDE,
        WALK_THAT_MOVED_OTHERS,
        TURN_THAT_MOVED_A_WALKER,
        ATTACHMENT,
        FIND,
        HIT,
        REFUSAL,
        ROLLBACK,
        REPLAY,
        REBUILT_WORLD
    }

    private final long[] counts = new long[Kind.values().length];

    private final Map<Enum<?>, Long> operations = new LinkedHashMap<>();

    void addOperation(Enum<?> name) {
        add(Kind.OPERATION);
        operations.merge(name, 1L, Long::sum);
    }

    void add(Kind kind) {
        counts[kind.ordinal()]++;
    }

    long of(Kind kind) {
        return counts[kind.ordinal()];
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Operations:\n");
        operations.entrySet().stream()
                .sorted(Map.Entry.<Enum<?>, Long>comparingByValue().reversed())
                .forEach(each -> text.append(String.format("%,14d %s%n", each.getValue(), each.getKey())));
        text.append("Met:\n");
        for (Kind kind : Kind.values()) text.append(String.format("%,14d %s%n", of(kind), kind));
        return text.toString();
    }
}
