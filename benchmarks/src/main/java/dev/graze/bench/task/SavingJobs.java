package dev.graze.bench.task;

import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;

/** The work of the {@code saving} suite, on boxes that each have a size of their own, and a number as their data. */
final class SavingJobs {
    /** Each box has this much area, as in the {@code swarm} scene: about a quarter of a contact each. */
    private static final double AREA = 2048;

    private final double[] xs;
    private final double[] ys;
    private final double[] sizes;

    SavingJobs(int boxes) {
        Random random = new Random(1);
        xs = random.doubles(boxes, 0, Math.sqrt(AREA * boxes)).toArray();
        ys = random.doubles(boxes, 0, Math.sqrt(AREA * boxes)).toArray();
        sizes = random.doubles(boxes, 8, 24).toArray();
    }

    Job building() {
        return () -> build().contacts().size();
    }

    Job writing() {
        World<Integer> world = build();
        return () -> write(world).size();
    }

    Job reading() {
        byte[] bytes = write(build()).toByteArray();
        return () -> {
            try {
                return Graze.builder()
                        .read(new ByteArrayInputStream(bytes), DataInput::readInt)
                        .contacts()
                        .size();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private World<Integer> build() {
        World<Integer> world = Graze.world();
        for (int i = 0; i < xs.length; i++) world.add(i, Shape.box(sizes[i], sizes[i]), xs[i], ys[i]);
        world.step();
        return world;
    }

    private static ByteArrayOutputStream write(World<Integer> world) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            world.write(bytes, DataOutput::writeInt);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }
}
