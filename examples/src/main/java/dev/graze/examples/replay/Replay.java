package dev.graze.examples.replay;

import dev.graze.api.Aabb;
import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.examples.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A recording as a scene. Each distinct step number is one step; a box is added when its id appears, and removed when a
 * step lacks it. Boxes are added in order of id, so the order of the file's rows makes no difference.
 */
public final class Replay implements Scene {
    private static final Shape POINT = Shape.box(0, 0);

    private final List<Row> rows;
    private final int steps;
    private final int actors;
    private final List<Actor> leaving = new ArrayList<>();
    private final int[] ids;
    private final double[] xs;
    private final double[] ys;
    private List<Actor> present = new ArrayList<>();
    private int nextRow;
    private @Nullable World<?> world;

    private Replay(List<Row> rows) {
        this.rows = rows;
        int count = 0;
        int most = 0;
        for (int from = 0; from < rows.size(); from = endOfStep(from)) {
            count++;
            most = Math.max(most, endOfStep(from) - from);
        }
        steps = count;
        actors = most;
        ids = new int[most];
        xs = new double[most];
        ys = new double[most];
    }

    /** Reads a recording, or fails with the line and the cause. */
    public static Replay read(Path file) {
        return new Replay(RecordingReader.read(file));
    }

    /** Returns the number of distinct steps. */
    public int steps() {
        return steps;
    }

    /** Returns the most boxes in any one step. */
    @Override
    public int actors() {
        return actors;
    }

    /** Returns the bounds of everything that the recording ever shows. */
    public Aabb extent() {
        return new Aabb(
                rows.stream().mapToDouble(Row::x).min().orElseThrow(),
                rows.stream().mapToDouble(Row::y).min().orElseThrow(),
                rows.stream().mapToDouble(row -> row.x() + row.width()).max().orElseThrow(),
                rows.stream().mapToDouble(row -> row.y() + row.height()).max().orElseThrow());
    }

    @Override
    public void populate(World<?> empty) {
        world = empty;
    }

    /** Merges the next step's rows with the actors of the last: both are in order of id. */
    @Override
    public void advance() {
        List<Row> step = rows.subList(nextRow, endOfStep(nextRow));
        nextRow += step.size();
        List<Actor> next = new ArrayList<>(step.size());
        leaving.clear();
        int old = 0;
        for (Row row : step) {
            while (old < present.size() && present.get(old).row.id() < row.id()) leaving.add(present.get(old++));
            boolean stays = old < present.size() && present.get(old).row.id() == row.id();
            next.add(stays ? present.get(old++).become(row) : new Actor(row));
        }
        leaving.addAll(present.subList(old, present.size()));
        present = next;
    }

    /** Counted loops, because an iterator would show up as the step's allocation. */
    @Override
    public void frame() {
        World<?> target = Objects.requireNonNull(world, "populate must come before frame");
        for (int i = 0; i < leaving.size(); i++) leaving.get(i).collider().remove();
        for (int i = 0; i < present.size(); i++) {
            Actor actor = present.get(i);
            actor.prepare(target);
            ids[i] = actor.collider().id();
            xs[i] = actor.row.x();
            ys[i] = actor.row.y();
        }
        target.setPositions(ids, xs, ys, present.size());
        for (int i = 0; i < present.size(); i++) present.get(i).resize();
        target.step();
    }

    private int endOfStep(int from) {
        long step = rows.get(from).step();
        int to = from;
        while (to < rows.size() && rows.get(to).step() == step) to++;
        return to;
    }

    /** An id of the recording, for as long as no step lacks it. */
    private static final class Actor {
        Row row;
        private Shape shape;
        private @Nullable Collider<?> collider;

        Actor(Row row) {
            this.row = row;
            shape = Shape.box(row.width(), row.height());
        }

        Actor become(Row next) {
            if (next.width() != row.width() || next.height() != row.height()) {
                shape = Shape.box(next.width(), next.height());
            }
            row = next;
            return this;
        }

        Collider<?> collider() {
            return Objects.requireNonNull(collider);
        }

        /**
         * Adds the collider if it is new. If its old size would reach beyond the world's limit at the new position, it
         * shrinks to a point until {@link #resize}.
         */
        @SuppressWarnings("NullAway") // Any world takes null as data.
        void prepare(World<?> world) {
            if (collider == null) {
                collider = world.add(null, shape, row.x(), row.y());
                return;
            }
            Shape old = collider.shape();
            if (row.x() + old.maxX() > Row.MAX_COORDINATE || row.y() + old.maxY() > Row.MAX_COORDINATE) {
                collider.setShape(POINT);
            }
        }

        void resize() {
            if (!collider().shape().equals(shape)) collider().setShape(shape);
        }
    }
}
