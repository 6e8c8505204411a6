package dev.graze.examples.runner;

import dev.graze.examples.arcade.Script;
import dev.graze.examples.demo.Key;
import java.util.function.Predicate;

/** The keys that take the hero through the whole course. */
final class Walkthrough {

    private static final Predicate<Game> LANDED = game -> game.hero.walker.onFloor();
    private static final Predicate<Game> AIRBORNE = LANDED.negate();
    private static final Predicate<Game> AT_WALL = game -> game.hero.walker.onWall();
    private static final Predicate<Game> STOPPED = LANDED.and(AT_WALL);

    private Walkthrough() {}

    static Script<Game> script() {
        return new Script<Game>()
                // Over the spikes, into the first block, and onto it.
                .hold(past(90), Key.RIGHT)
                .hold(AIRBORNE, Key.RIGHT, Key.JUMP)
                .hold(STOPPED, Key.RIGHT)
                .hold(AIRBORNE, Key.RIGHT, Key.JUMP)
                .hold(STOPPED.and(past(380)), Key.RIGHT)
                // Barely onto the second block: a stumble.
                .hold(past(406), Key.RIGHT, Key.JUMP)
                .hold(LANDED)
                // Up the ramp, up through the ledge, and down through it.
                .hold(past(680), Key.RIGHT)
                .hold(AIRBORNE, Key.JUMP)
                .hold(LANDED)
                .hold(AIRBORNE, Key.DOWN)
                .hold(LANDED)
                // Wait for the ferry to come in, and ride it.
                .hold(past(730), Key.RIGHT)
                .hold(game -> game.level.ferry.x() > 775)
                .hold(game -> game.level.ferry.x() < 770)
                .hold(past(785), Key.RIGHT)
                .hold(game -> game.level.ferry.x() > 880)
                // Skid over the ice, and let the conveyor take him back a little.
                .hold(past(1130), Key.RIGHT)
                .hold(past(1210))
                .hold(past(1400), Key.RIGHT)
                .hold(past(1360).negate())
                // Up the shaft, from wall to wall.
                .hold(past(1500), Key.RIGHT)
                .hold(AIRBORNE, Key.RIGHT, Key.JUMP)
                .hold(AT_WALL, Key.RIGHT)
                .hold(AT_WALL.negate(), Key.LEFT, Key.JUMP)
                .hold(AT_WALL, Key.LEFT)
                .hold(AT_WALL.negate(), Key.RIGHT, Key.JUMP)
                // Onto the seesaw, and off its far end once that has sunk.
                .hold(past(1685), Key.RIGHT)
                .hold(game -> game.level.seesaw.rotation() > 0.25)
                .hold(past(1775), Key.RIGHT)
                .hold(game -> game.level.seesaw.rotation() < -0.25)
                .hold(past(1790), Key.RIGHT)
                .hold(AIRBORNE, Key.RIGHT, Key.JUMP)
                // Cut the hedge on the left for its coin, and then that on the right.
                .hold(past(1950).and(LANDED), Key.RIGHT)
                .hold(STOPPED, Key.LEFT)
                .hold(game -> game.hedgesCut == 1, Key.ATTACK)
                .hold(STOPPED, Key.LEFT)
                .hold(STOPPED.and(past(1950)), Key.RIGHT)
                .hold(game -> game.hedgesCut == 2, Key.ATTACK)
                // Along the ceiling, over its block, and to the flag.
                .hold(STOPPED.and(past(2100)), Key.RIGHT)
                .hold(AIRBORNE, Key.RIGHT, Key.JUMP)
                .hold(game -> game.won, Key.RIGHT);
    }

    private static Predicate<Game> past(double x) {
        return game -> game.hero.body.x() > x;
    }
}
