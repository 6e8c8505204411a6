package dev.graze.examples.runner;

import dev.graze.examples.arcade.ArcadeCommand;
import picocli.CommandLine.Command;

/** {@code graze runner}. */
@Command(name = "runner", description = "Play a small platformer with the arrow keys. D shows the debug view.")
public final class RunnerCommand extends ArcadeCommand<Game> {

    RunnerCommand() {
        super(Game::new, new Screen(), Walkthrough.script(), "Arrows: run, jump, drop    X: sword");
    }
}
