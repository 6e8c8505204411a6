package dev.graze.examples.dungeon;

import dev.graze.examples.arcade.ArcadeCommand;
import picocli.CommandLine.Command;

/** {@code graze dungeon}. */
@Command(name = "dungeon", description = "Play a small top-down game with the arrow keys. D shows the debug view.")
public final class DungeonCommand extends ArcadeCommand<Game> {

    DungeonCommand() {
        super(Game::new, new Screen(), Walkthrough.script(), "Arrows: walk    X: shoot");
    }
}
