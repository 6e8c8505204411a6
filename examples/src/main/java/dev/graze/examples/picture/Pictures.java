package dev.graze.examples.picture;

import dev.graze.api.Aabb;
import dev.graze.api.World;
import dev.graze.examples.cli.OutputFile;
import dev.graze.examples.cli.Text;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** The pictures of a run: a PNG of its last step, and a GIF. Neither file appears before {@link #commit()}. */
public final class Pictures implements AutoCloseable {
    private static final int MAX_FRAMES = 100;

    private final World<?> world;
    private final String name;
    private final int steps;
    private final @Nullable Aabb extent;
    private final @Nullable OutputFile pngFile;
    private final @Nullable OutputFile gifFile;
    private final int stepsPerFrame;
    private @Nullable Gif gif;
    private @Nullable Framing gifFraming;

    /**
     * Prepares either picture, both or none.
     *
     * @param extent all that a recording covers, or null. A recording's GIF spans the whole run, since its steps differ
     *     from each other; that of a scene shows the last steps, which is smoother.
     */
    public Pictures(
            World<?> world,
            String name,
            int steps,
            @Nullable Aabb extent,
            @Nullable OutputFile pngFile,
            @Nullable OutputFile gifFile) {
        this.world = world;
        this.name = name;
        this.steps = steps;
        this.extent = extent;
        this.pngFile = pngFile;
        this.gifFile = gifFile;
        stepsPerFrame = extent == null ? 1 : (steps - 1) / MAX_FRAMES + 1;
    }

    /** Draws a step, counted from 1, if a picture needs it. */
    public void afterStep(int step) {
        int left = steps - step;
        if (gifFile != null && left % stepsPerFrame == 0 && left / stepsPerFrame < MAX_FRAMES) addFrame(gifFile, step);
        if (pngFile != null && left == 0) write(paint(Framing.of(world, extent), step), pngFile);
    }

    /** Writes a PNG of a world as it is, whole or not at all. */
    public static void writeStill(World<?> world, String caption, OutputFile file) {
        write(Painter.paint(world, Framing.of(world, null), caption), file);
        file.commit();
    }

    /** Writes an image into a file's draft, as a PNG. */
    public static void write(BufferedImage image, OutputFile file) {
        try {
            ImageIO.write(image, "png", file.draft().toFile());
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    /** Puts the finished files in their places. */
    public void commit() {
        close();
        if (pngFile != null) pngFile.commit();
        if (gifFile != null) gifFile.commit();
    }

    @Override
    public void close() {
        if (gif == null || gifFile == null) return;
        try {
            gif.close();
        } catch (IOException e) {
            throw gifFile.failure(e);
        } finally {
            gif = null;
        }
    }

    private void addFrame(OutputFile file, int step) {
        try {
            if (gif == null) gif = new Gif(file.draft());
            if (gifFraming == null) gifFraming = Framing.of(world, extent);
            gif.add(paint(gifFraming, step));
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private BufferedImage paint(Framing framing, int step) {
        return Painter.paint(world, framing, name + ", step " + Text.count(step));
    }
}
