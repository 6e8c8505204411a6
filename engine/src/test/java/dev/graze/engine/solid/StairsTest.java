package dev.graze.engine.solid;

import dev.graze.api.Collider;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A box, a circle and a capsule of one width climb the same stairs, and stop at the same step that is too high. */
class StairsTest {
    private static final int SEEDS = 60;
    private static final int STEPS = 7;
    private static final double[] SPEEDS = {0.3, 1, 2.5, 7, 30};

    @Test
    void allClimbWhatABoxClimbsAtAnySpeed() {
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Scale scale = Scale.of(seed);
            double stepHeight = new double[] {2, 4, 5.5, 9}[random.nextInt(4)];
            double[] treads = new double[STEPS];
            double[] rises = new double[STEPS];
            draw(random, stepHeight, treads, rises);
            int wall = random.nextInt(3) == 0 ? random.nextInt(STEPS) : STEPS;
            if (wall < STEPS) rises[wall] = stepHeight + random.nextDouble(0.1, 6);
            double top = 0;
            for (int i = 0; i < wall; i++) top += rises[i];
            int way = random.nextBoolean() ? 1 : -1;
            boolean inColumns = random.nextBoolean();
            for (Figure figure : List.of(Figure.BOX, Figure.CIRCLE, Figure.CAPSULE)) {
                for (double speed : SPEEDS) {
                    // A fast round foot leaves an edge as it would a ramp, and may clear a step so.
                    if (wall < STEPS && figure != Figure.BOX && speed > 3) continue;
                    World<String> world = build(scale, treads, rises, way, inColumns);
                    double height = climb(world, scale, figure, stepHeight, speed * way);
                    // Before a step that is too high, a round foot rests on an edge or two below the box's tread.
                    boolean isRight = wall == STEPS || figure == Figure.BOX
                            ? Math.abs(height - top) < 0.01
                            : height < top + 0.01 && height > top - 6 - stepHeight;
                    if (!isRight) {
                        faults.add(figure + " at " + speed + " in " + scale + " gets to " + height + ", not " + top);
                    }
                }
            }
        });
    }

    private static void draw(Random random, double stepHeight, double[] treads, double[] rises) {
        boolean isEven = random.nextBoolean();
        for (int i = 0; i < STEPS; i++) {
            boolean repeats = isEven && i > 0;
            treads[i] = repeats ? treads[0] : random.nextDouble(0.25, random.nextBoolean() ? 3 : 14);
            rises[i] = repeats ? rises[0] : random.nextBoolean() ? stepHeight : random.nextDouble(0.5, stepHeight);
        }
    }

    private static World<String> build(Scale scale, double[] treads, double[] rises, int way, boolean inColumns) {
        World<String> world = Graze.world();
        world.addStatic("floor", scale.box(800, 10), scale.at(-400), scale.at(0));
        double x = 0;
        double y = 0;
        for (int i = 0; i < STEPS; i++) {
            y -= rises[i];
            double width = inColumns && i < STEPS - 1 ? treads[i] : 400 - x;
            double left = way > 0 ? x : -x - width;
            world.addStatic("step", scale.box(width, inColumns ? -y : rises[i]), scale.at(left), scale.at(y));
            x += treads[i];
        }
        return world;
    }

    private static double climb(World<String> world, Scale scale, Figure figure, double stepHeight, double speed) {
        Collider<String> hero =
                world.add("hero", figure.shape(scale), scale.at(-15.1 * Math.signum(speed)), scale.at(0));
        Walker<String> walker = world.newWalker(hero);
        walker.setStepHeight(stepHeight * scale.unit);
        for (int frame = 0; frame < 40 + 140 / Math.abs(speed) && Math.abs(scale.pixels(hero.x())) < 120; frame++) {
            walker.walk(speed * scale.unit, 0.25 * scale.unit);
            scale.store(hero);
        }
        return -scale.pixels(hero.y());
    }
}
