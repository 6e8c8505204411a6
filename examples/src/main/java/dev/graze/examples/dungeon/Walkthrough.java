package dev.graze.examples.dungeon;

import dev.graze.examples.arcade.Script;
import dev.graze.examples.demo.Key;

/** The keys that take the hero through all rooms. */
final class Walkthrough {

    private Walkthrough() {}

    static Script<Game> script() {
        return new Script<Game>()
                // Push the crate to the right, slantwise, and then down onto the plate.
                .hold(game -> game.hero.y() > 72, Key.DOWN)
                .hold(game -> game.hero.y() > 86, Key.RIGHT, Key.DOWN)
                .hold(game -> game.level.crate.collider().x() >= 90, Key.RIGHT)
                .hold(game -> game.hero.y() < 70, Key.UP)
                .hold(game -> game.hero.x() >= 88, Key.RIGHT)
                .hold(game -> game.level.crate.collider().y() >= 170, Key.DOWN)
                // He is a little too low for the door, and is nudged into it.
                .hold(game -> game.hero.x() > 195, Key.RIGHT)
                // Shoot the first guard from the end of the bridge, and cross it.
                .hold(game -> game.hero.y() <= 70, Key.UP)
                .hold(game -> game.aimX > 0, Key.RIGHT)
                .hold(game -> game.level.guards.size() == 1, Key.ATTACK)
                .hold(game -> game.hero.x() > 298, Key.RIGHT)
                // Through the doorway, a little too high, and round the block that hides the second guard.
                .hold(game -> game.hero.y() > 142, Key.DOWN)
                .hold(game -> game.hero.x() > 430, Key.RIGHT)
                .hold(game -> game.aimY < 0, Key.UP)
                .hold(game -> game.level.guards.isEmpty(), Key.ATTACK)
                .hold(game -> game.won, Key.UP);
    }
}
