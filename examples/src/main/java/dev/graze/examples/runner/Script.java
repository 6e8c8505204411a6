package dev.graze.examples.runner;

import dev.graze.examples.demo.Key;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Plays the course. Each cue waits for something to happen and counts no frames, so rounding cannot derail it. */
final class Script {
    private static final int PATIENCE = 60 * Game.FRAMES_PER_SECOND;
    private static final Predicate<Game> LANDED = game -> game.walker.onFloor();
    private static final Predicate<Game> AIRBORNE = LANDED.negate();
    private static final Predicate<Game> AT_WALL = LANDED.and(game -> game.walker.onWall());

    private static final List<Cue> CUES = List.of(
            // Over the spikes, into the first block, and onto it.
            hold(past(90), Key.RIGHT),
            hold(AIRBORNE, Key.RIGHT, Key.JUMP),
            hold(AT_WALL, Key.RIGHT),
            hold(AIRBORNE, Key.RIGHT, Key.JUMP),
            hold(AT_WALL.and(past(380)), Key.RIGHT),
            // Barely onto the second block: a stumble.
            hold(past(406), Key.RIGHT, Key.JUMP),
            hold(LANDED),
            // Up the ramp, up through the ledge, and down through it.
            hold(past(680), Key.RIGHT),
            hold(AIRBORNE, Key.JUMP),
            hold(LANDED),
            hold(AIRBORNE, Key.DROP),
            hold(LANDED),
            // Wait for the ferry to come in, ride it, and run for the flag.
            hold(past(730), Key.RIGHT),
            hold(game -> game.level.ferryX() > 775),
            hold(game -> game.level.ferryX() < 770),
            hold(past(785), Key.RIGHT),
            hold(game -> game.level.ferryX() > 880),
            hold(game -> game.won, Key.RIGHT));

    private Script() {}

    /** Plays a new game to the goal, and runs {@code afterFrame} after each frame. */
    static void play(Game game, Runnable afterFrame) {
        for (Cue cue : CUES) {
            while (!cue.until().test(game)) {
                if (game.frame > PATIENCE) throw new IllegalStateException("the run is stuck at x = " + game.hero.x());
                game.tick(cue.keys());
                afterFrame.run();
            }
        }
    }

    private static Cue hold(Predicate<Game> until, Key... keys) {
        return new Cue(until, Set.of(keys));
    }

    private static Predicate<Game> past(double x) {
        return game -> game.hero.x() > x;
    }

    private record Cue(Predicate<Game> until, Set<Key> keys) {}
}
