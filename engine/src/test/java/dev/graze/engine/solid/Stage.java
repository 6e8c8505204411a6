package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Random ground with walkers on it, and JTS to judge where those are. Its lengths are in pixels. */
final class Stage {
    /** An overlap that is less deep is none. */
    static final double MARGIN = 0.01;

    final Scale scale;
    final Random random;
    final Ground ground;
    final World<String> world = Graze.world();
    final List<Walker<String>> walkers = new ArrayList<>();

    Stage(int seed, Random random) {
        this.random = random;
        scale = Scale.of(seed);
        ground = new Ground(random);
        ground.oneWayRows.clear();
        Cut.values()[seed % Cut.values().length].build(ground, scale, world);
    }

    /** Adds a walker of any figure at a free place. */
    Walker<String> addWalker() {
        Shape figure = Figure.values()[random.nextInt(Figure.values().length)].shape(scale);
        Walker<String> walker = world.newWalker(world.add("walker", figure, 0, 0));
        Collider<String> body = walker.collider();
        do {
            body.setPosition(scale.at(random.nextDouble(40, 150)), scale.at(random.nextDouble(20, 110)));
        } while (!walker.fits(figure, body.x(), body.y()));
        walkers.add(walker);
        return walker;
    }

    Walker<String> anyWalker() {
        return walkers.get(random.nextInt(walkers.size()));
    }

    /** Returns whether a walker, if it were displaced, would be outside the ground and the other walkers. */
    boolean isClear(Collider<String> walker, double byX, double byY) {
        ConvexPart part = walker.shape().part(0);
        return !core(walker, part, byX, byY, MARGIN).isWithinDistance(ground.solid, reach(part, MARGIN))
                && walkers.stream()
                        .noneMatch(other -> other.collider() != walker && overlap(walker, byX, byY, other.collider()));
    }

    /** Returns whether a walker, if it were displaced, would be in another collider or one of its solid children. */
    boolean overlap(Collider<String> walker, double byX, double byY, Collider<String> other) {
        ConvexPart own = walker.shape().part(0);
        Geometry core = core(walker, own, byX, byY, MARGIN);
        for (int i = 0; i < other.shape().partCount(); i++) {
            ConvexPart its = other.shape().part(i);
            if (core.isWithinDistance(core(other, its, 0, 0, 0), reach(own, MARGIN) + reach(its, 0))) return true;
        }
        return other.children().stream().anyMatch(child -> !child.isSensor() && overlap(walker, byX, byY, child));
    }

    /** Makes calls with a filter that throws after a few answers, and returns whether one left the world changed. */
    boolean isChangedByFailure(Runnable... calls) {
        int[] answersLeft = {0};
        world.setPairFilter((a, b) -> {
            if (--answersLeft[0] == 0) throw new ArithmeticException();
            return true;
        });
        for (Runnable call : calls) {
            long before = world.checksum();
            answersLeft[0] = random.nextInt(1, random.nextBoolean() ? 12 : 60);
            try {
                call.run();
            } catch (ArithmeticException expected) {
                if (world.checksum() != before) return true;
            }
        }
        world.setPairFilter(null);
        return false;
    }

    private double reach(ConvexPart part, double margin) {
        return Math.max(0, part.radius() / scale.unit - margin);
    }

    private Geometry core(Collider<String> collider, ConvexPart part, double byX, double byY, double margin) {
        double radians = collider.rotation()
                + (collider.parent() == null ? 0 : collider.parent().rotation());
        double cos = Math.cos(radians) / scale.unit;
        double sin = Math.sin(radians) / scale.unit;
        Coordinate[] points = new Coordinate[part.vertexCount()];
        for (int i = 0; i < points.length; i++) {
            points[i] = new Coordinate(
                    scale.pixels(collider.x()) + byX + part.x(i) * cos - part.y(i) * sin,
                    scale.pixels(collider.y()) + byY + part.x(i) * sin + part.y(i) * cos);
        }
        Geometry hull = new ConvexHull(points, Ground.JTS).getConvexHull();
        return part.radius() > 0 || margin == 0 ? hull : hull.buffer(-margin);
    }

    @Override
    public String toString() {
        return scale + ", with " + walkers.stream().map(Walker::collider).toList();
    }
}
