package dev.graze.examples.runner;

import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.demo.Windows;
import dev.graze.examples.picture.Gif;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code graze runner}: opens the game, or lets the script play it. */
@Command(name = "runner", description = "Play a small platformer with the arrow keys. D shows the debug view.")
public final class RunnerCommand implements Callable<Integer> {
    /** A GIF has half the game's frame rate. */
    private static final int FRAMES_PER_PICTURE = 2;

    private static final int PICTURES_AT_GOAL = 15;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    CommandSpec spec;

    @Option(names = "--headless", description = "Play a scripted run to the goal, without a window.")
    boolean headless;

    @Option(names = "--gif", paramLabel = "FILE", description = "With --headless: record the run.")
    @Nullable
    Path gif;

    @Override
    public Integer call() throws InterruptedException, InvocationTargetException {
        if (gif != null && !headless) throw new Failure("--gif records the scripted run: add --headless");
        if (headless) playScript();
        else Windows.show("Graze: runner", RunnerPlay::panel);
        return 0;
    }

    private void playScript() {
        Game game = new Game();
        if (gif == null) Script.play(game, () -> {});
        else film(game, gif);
        String score = "coins " + game.coins + ", stumbles " + game.stumbles + ", deaths " + game.deaths;
        spec.commandLine().getOut().println("goal after " + game.frame + " frames: " + score);
    }

    private static void film(Game game, Path path) {
        try (OutputFile file = new OutputFile(path)) {
            try (Gif film = new Gif(file.draft())) {
                Script.play(game, () -> {
                    if (game.frame % FRAMES_PER_PICTURE == 0) shoot(game, film);
                });
                for (int i = 0; i < PICTURES_AT_GOAL; i++) shoot(game, film);
            } catch (IOException e) {
                throw file.failure(e);
            } catch (UncheckedIOException e) {
                throw file.failure(new IOException(e.getMessage(), e));
            }
            file.commit();
        }
    }

    private static void shoot(Game game, Gif film) {
        BufferedImage picture = new BufferedImage(Screen.WIDTH, Screen.HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        Screen.draw(pen, game, 1, false);
        pen.dispose();
        try {
            film.add(picture);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
