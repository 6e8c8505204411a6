package dev.graze.examples.horde;

import dev.graze.examples.arcade.ArcadeCommand;
import dev.graze.examples.arcade.Script;
import dev.graze.examples.demo.Key;
import picocli.CommandLine.Command;

/** {@code graze horde}. */
@Command(name = "horde", description = "Shove through a crowd of 10,000 with the arrow keys, and see the frame time.")
public final class HordeCommand extends ArcadeCommand<Game> {

    HordeCommand() {
        super(Game::new, new Screen(), script(), "Arrows: run");
    }

    /** Lets the horde close in, and then goes straight through it. */
    static Script<Game> script() {
        return new Script<Game>().hold(game -> game.frame >= 150).hold(game -> game.won, Key.RIGHT);
    }
}
