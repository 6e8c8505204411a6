package dev.graze.engine.model;

import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Predicate;

/** One world and its model, to which each operation is done together. */
final class Game {
    /** What a game's own listeners and filters throw. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure() {
            super("thrown on purpose", null, false, false);
        }
    }

    final Style style;
    final Graze.Builder builder;
    final Model model;
    final Tally tally;
    final Steps steps = new Steps(this);
    final Changes changes = new Changes(this);
    final Families families = new Families(this);
    final Moves moves = new Moves(this);
    final Crowds crowds = new Crowds(this);
    final Walks walks = new Walks(this);
    final Gaits gaits = new Gaits(this);
    final Platforms platforms = new Platforms(this);
    final Audit audit = new Audit(this);
    final Refusals refusals = new Refusals(this);
    final Rollbacks rollbacks = new Rollbacks(this);
    /** Replaced, with the queries, when the game goes on with a copy that it has read. */
    World<Integer> world;

    Queries queries;

    Dice dice;

    /** A hash of every answer of the world so far. */
    long transcript;

    /** The id that a listener's operation prefers, or -1. */
    private int favourite = -1;

    private boolean inListener;
    private final Deque<Object> lately = new ArrayDeque<>();

    Game(Style style, Graze.Builder builder, Dice dice, Tally tally) {
        this.style = style;
        this.builder = builder;
        world = builder.build();
        this.dice = dice;
        this.tally = tally;
        model = new Model(style.axis(), style.touchingCounts());
        queries = new Queries(this);
    }

    void perform(Operation operation) {
        perform(operation, () -> operation.action.accept(this));
    }

    /** Counts as one operation, however many calls it makes. */
    void perform(Enum<?> name, Runnable calls) {
        if (lately.size() == 12) lately.removeFirst();
        lately.add(name);
        tally.addOperation(name);
        if (inListener) tally.add(Tally.Kind.OPERATION_IN_LISTENER);
        calls.run();
        families.follow();
    }

    void performAny() {
        Operation operation = dice.pickOf(style.operations());
        if (rollbacks.isReplaying() && !operation.canBeUndone()) return;
        if (!inListener || operation.isAllowedInListener()) perform(operation);
    }

    void performInListener(int favouriteId) {
        favourite = favouriteId;
        inListener = true;
        performAny();
        inListener = false;
        favourite = -1;
    }

    boolean isInListener() {
        return inListener;
    }

    /** Returns the collider to act on, or null if there is none. */
    Body target() {
        Body body = favourite < 0 ? null : model.bodies.get(favourite);
        return body != null && !body.removed ? body : any(each -> true);
    }

    /** Returns a collider that passes a test, or null. */
    Body any(Predicate<Body> test) {
        int size = model.bodies.size();
        int first = size == 0 ? 0 : dice.below(size);
        for (int i = 0; i < size; i++) {
            Body body = model.bodies.get((first + i) % size);
            if (body != null && !body.removed && test.test(body)) return body;
        }
        return null;
    }

    void note(Object answer) {
        transcript = 1_000_003 * transcript + Objects.hashCode(answer);
    }

    @Override
    public String toString() {
        return style + "; its last operations: " + lately;
    }
}
