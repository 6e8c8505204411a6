package dev.graze.examples.arcade;

import dev.graze.examples.cli.Failure;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.demo.Windows;
import dev.graze.examples.picture.Gif;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Opens a game, or lets its script play it. */
public abstract class ArcadeCommand<G extends Playable> implements Callable<Integer> {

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

    private final Supplier<G> newGame;
    private final Display<G> display;
    private final Script<G> script;
    private final String keys;

    /** Takes a game's parts, and what its window says of the keys. */
    protected ArcadeCommand(Supplier<G> newGame, Display<G> display, Script<G> script, String keys) {
        this.newGame = newGame;
        this.display = display;
        this.script = script;
        this.keys = keys;
    }

    @Override
    public Integer call() throws InterruptedException, InvocationTargetException {
        if (gif != null && !headless) throw new Failure("--gif records the scripted run: add --headless");
        if (headless) playScript();
        else Windows.show("Graze: " + spec.name(), new ArcadePlay<>(newGame, display, keys)::panel);
        return 0;
    }

    private void playScript() {
        G game = newGame.get();
        int frames = gif == null ? script.play(game, frame -> {}) : playRecorded(game, gif);
        spec.commandLine().getOut().println("goal after " + frames + " frames: " + game.score());
    }

    private int playRecorded(G game, Path path) {
        try (OutputFile file = new OutputFile(path)) {
            int frames;
            try (Gif animation = new Gif(file.draft())) {
                frames = script.play(game, frame -> {
                    if (frame % FRAMES_PER_PICTURE == 0) addPicture(game, animation, file);
                });
                for (int i = 0; i < PICTURES_AT_GOAL; i++) addPicture(game, animation, file);
            } catch (IOException e) {
                throw file.failure(e);
            }
            file.commit();
            return frames;
        }
    }

    private void addPicture(G game, Gif animation, OutputFile file) {
        BufferedImage picture = new BufferedImage(Display.WIDTH, Display.HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        display.draw(pen, game, 1, false);
        pen.dispose();
        try {
            animation.add(picture);
        } catch (IOException e) {
            throw file.failure(e);
        }
    }
}
