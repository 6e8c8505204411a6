package dev.graze.engine.solid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Collider;
import dev.graze.api.ContactListener;
import dev.graze.api.Shape;
import dev.graze.api.Snapshot;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A world with attached colliders gives the events of one in which a game places them and keeps families apart. */
class ChildrenTest {
    private static final int SEEDS = 40;
    private static final int FRAMES = 150;
    private static final int PARENTS = 5;
    private static final int FAMILY = 3;
    private static final int COUNT = PARENTS * FAMILY;

    /** What the game has set on one collider, in pixels. The position of a child is its offset. */
    private record Setting(
            int figure, double x, double y, double radians, boolean isOn, boolean flipsX, boolean flipsY) {
        static Setting any(boolean isParent, Random random) {
            double reach = isParent ? 35 : 14;
            return new Setting(
                    random.nextInt(Figure.values().length),
                    random.nextDouble(-reach, reach),
                    random.nextDouble(-reach, reach),
                    random.nextBoolean() ? 0 : random.nextDouble(-3, 3),
                    random.nextInt(6) > 0,
                    random.nextBoolean(),
                    random.nextInt(3) == 0);
        }
    }

    /**
     * A world whose colliders have their number as data. Every third is a parent, and the next two are its children.
     */
    private static final class Twin {
        final World<Integer> world = Graze.world();
        final List<Collider<Integer>> colliders = new ArrayList<>();
        final List<String> events = new ArrayList<>();
        final Scale scale;

        Twin(Scale scale) {
            this.scale = scale;
            for (int i = 0; i < COUNT; i++) colliders.add(world.add(i, scale.box(1, 1), scale.at(0), scale.at(0)));
            world.addListener(
                    ContactListener.onBegin(contact -> events.add("begin " + contact.dataA() + " " + contact.dataB())));
            world.addListener(
                    ContactListener.onEnd(contact -> events.add("end " + contact.dataA() + " " + contact.dataB())));
        }

        void set(int number, Shape shape, double radians, boolean isOn) {
            Collider<Integer> collider = colliders.get(number);
            collider.setShape(shape);
            collider.setRotation(radians);
            collider.setEnabled(isOn);
        }

        void setParent(int number, Setting parent) {
            set(number, shape(parent), parent.radians, parent.isOn);
            colliders.get(number).setPosition(scale.at(parent.x), scale.at(parent.y));
            scale.store(colliders.get(number));
        }

        void setAttached(int number, Setting setting) {
            Collider<Integer> collider = colliders.get(number);
            if (number % FAMILY == 0) {
                setParent(number, setting);
                collider.setChildrenMirroredX(setting.flipsX);
                collider.setChildrenMirroredY(setting.flipsY);
            } else {
                set(number, shape(setting), setting.radians, setting.isOn);
                collider.attachTo(
                        colliders.get(number - number % FAMILY), setting.x * scale.unit, setting.y * scale.unit);
            }
        }

        /** A mirror along y is one along x and a half turn. */
        void placeByHand(int number, Setting child, Setting parent) {
            Collider<Integer> frame = colliders.get(number - number % FAMILY);
            Shape around = frame.shape();
            double x = parent.flipsX ? around.minX() + around.maxX() - child.x * scale.unit : child.x * scale.unit;
            double y = parent.flipsY ? around.minY() + around.maxY() - child.y * scale.unit : child.y * scale.unit;
            boolean isImage = parent.flipsX != parent.flipsY;
            double radians =
                    parent.radians + (parent.flipsY ? Math.PI : 0) + (isImage ? -child.radians : child.radians);
            set(number, isImage ? shape(child).mirroredX() : shape(child), radians, child.isOn && parent.isOn);
            double cos = Math.cos(parent.radians);
            double sin = Math.sin(parent.radians);
            colliders.get(number).setPosition(frame.x() + x * cos - y * sin, frame.y() + x * sin + y * cos);
        }

        List<String> step() {
            events.clear();
            world.step();
            return events;
        }

        private Shape shape(Setting setting) {
            return Figure.values()[setting.figure].shape(scale);
        }
    }

    @Test
    void theEventsAreThoseOfChildrenPlacedByHand() {
        int[] heard = {0};
        Seeds.check(SEEDS, (seed, random, faults) -> {
            Twin attached = new Twin(Scale.of(seed));
            Twin byHand = new Twin(Scale.of(seed));
            byHand.world.setPairFilter((a, b) -> a.data() / FAMILY != b.data() / FAMILY);
            Setting[] settings = new Setting[COUNT];
            for (int i = 0; i < COUNT; i++) change(i, settings, attached, byHand, random);
            Runnable rollback = () -> {};
            for (int frame = 0; frame < FRAMES && faults.isEmpty(); frame++) {
                int number = random.nextInt(COUNT);
                switch (random.nextInt(20)) {
                    case 0 -> remove(number, attached, byHand);
                    case 1 -> rollback = save(settings, attached, byHand);
                    case 2, 3 -> rollback.run();
                    default -> change(number, settings, attached, byHand, random);
                }
                if (!attached.step().equals(byHand.step())) faults.add(attached.events + " are not " + byHand.events);
                heard[0] += attached.events.size();
            }
        });
        assertThat(heard[0]).isGreaterThan(FRAMES);
    }

    private static void change(int number, Setting[] settings, Twin attached, Twin byHand, Random random) {
        if (byHand.colliders.get(number).isRemoved()) return;
        int parent = number - number % FAMILY;
        settings[number] = Setting.any(number == parent, random);
        attached.setAttached(number, settings[number]);
        byHand.setParent(parent, settings[parent]);
        for (int i = parent + 1; i < parent + FAMILY; i++) {
            if (settings[i] == null || byHand.colliders.get(i).isRemoved()) continue;
            byHand.placeByHand(i, settings[i], settings[parent]);
        }
    }

    private static void remove(int number, Twin attached, Twin byHand) {
        attached.colliders.get(number).remove();
        for (int i = number; i < number + (number % FAMILY == 0 ? FAMILY : 1); i++) {
            byHand.colliders.get(i).remove();
        }
    }

    /** Returns what brings both worlds, and the game's own settings, back to now. */
    private static Runnable save(Setting[] settings, Twin attached, Twin byHand) {
        Setting[] saved = settings.clone();
        Snapshot one = attached.world.snapshot();
        Snapshot other = byHand.world.snapshot();
        return () -> {
            System.arraycopy(saved, 0, settings, 0, COUNT);
            attached.world.restore(one);
            byHand.world.restore(other);
        };
    }
}
