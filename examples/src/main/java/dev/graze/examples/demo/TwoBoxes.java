package dev.graze.examples.demo;

import dev.graze.api.Aabb;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import dev.graze.narrow.Boxes;
import java.awt.event.KeyEvent;
import java.util.List;

/** The state of the two-box demo, and what the box tests say of it. The first box is the mover. */
record TwoBoxes(Aabb first, Aabb second) {
    static final TwoBoxes START = new TwoBoxes(Aabb.of(20, 20, 100, 100), Aabb.of(160, 20, 100, 100));

    private static final int STEP = 5;

    /** Returns the state after a key, which is equal to this one if the key moves nothing. */
    TwoBoxes press(int keyCode) {
        return switch (keyCode) {
            case KeyEvent.VK_W -> new TwoBoxes(moved(first, 0, -STEP), second);
            case KeyEvent.VK_A -> new TwoBoxes(moved(first, -STEP, 0), second);
            case KeyEvent.VK_S -> new TwoBoxes(moved(first, 0, STEP), second);
            case KeyEvent.VK_D -> new TwoBoxes(moved(first, STEP, 0), second);
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> new TwoBoxes(first, moved(second, 0, -STEP));
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> new TwoBoxes(first, moved(second, -STEP, 0));
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> new TwoBoxes(first, moved(second, 0, STEP));
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> new TwoBoxes(first, moved(second, STEP, 0));
            default -> this;
        };
    }

    /** Returns a world of the two boxes, stepped so that it has their contact. The second box is static. */
    World<String> toWorld() {
        World<String> world = Graze.world();
        world.add("first", Shape.box(first.width(), first.height()), first.minX(), first.minY());
        world.addStatic("second", Shape.box(second.width(), second.height()), second.minX(), second.minY());
        world.step();
        return world;
    }

    boolean collide() {
        return Boxes.touches(first, second);
    }

    Side side() {
        return Boxes.side(first, second, YAxis.DOWN);
    }

    String verdict() {
        return (collide() ? "Collision" : "No collision") + ": side " + side() + ", region "
                + Boxes.region(first, second, YAxis.DOWN);
    }

    String boxes() {
        return "first " + describe(first) + ", second " + describe(second);
    }

    List<Answer> tests() {
        double centreX = first.minX() + first.width() / 2;
        double centreY = first.minY() + first.height() / 2;
        boolean byNumbers = Boxes.touches(
                first.minX(),
                first.minY(),
                first.width(),
                first.height(),
                second.minX(),
                second.minY(),
                second.width(),
                second.height());
        return List.of(
                new Answer("touches(first, second)", collide()),
                new Answer("touches, by x, y, width, height", byNumbers),
                new Answer("touches, by int[] of edges", Boxes.touches(edges(first), edges(second))),
                new Answer("overlaps(first, second)", Boxes.overlaps(first, second)),
                new Answer("containsCornerOf(first, second)", Boxes.containsCornerOf(first, second)),
                new Answer("containsCornerOf(second, first)", Boxes.containsCornerOf(second, first)),
                new Answer("contains(second, centre of first)", Boxes.contains(second, centreX, centreY)));
    }

    private static Aabb moved(Aabb box, int dx, int dy) {
        return Aabb.of(box.minX() + dx, box.minY() + dy, box.width(), box.height());
    }

    private static int[] edges(Aabb box) {
        return new int[] {(int) box.minX(), (int) box.minY(), (int) box.maxX(), (int) box.maxY()};
    }

    private static String describe(Aabb box) {
        return "(" + (int) box.minX() + ", " + (int) box.minY() + ", " + (int) box.width() + ", " + (int) box.height()
                + ")";
    }

    /** A box test and its result. */
    record Answer(String test, boolean result) {}
}
