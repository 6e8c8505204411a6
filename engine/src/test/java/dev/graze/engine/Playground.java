package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A random world of all kinds of colliders, in two clusters, that changes at random. */
final class Playground {
    private static final int SPAN = 150;

    /** A collider's shape, or one of its tiles, at its place. */
    record Piece(Collider<Integer> owner, Shape shape, double x, double y, int column, int row) {}

    final Random random;
    final World<Integer> world;
    private final boolean lattice;

    Playground(long seed, int colliders) {
        random = new Random(seed);
        lattice = random.nextBoolean();
        world = Graze.builder()
                .yAxis(random.nextBoolean() ? YAxis.UP : YAxis.DOWN)
                .touchingCounts(random.nextBoolean())
                .build();
        for (int i = 0; i < colliders; i++) add(i % 40 == 3);
    }

    double number(double limit) {
        return lattice ? random.nextInt((int) limit) : random.nextDouble(limit);
    }

    double x() {
        return number(SPAN) - 50 + (random.nextInt(8) == 0 ? 100_000 : 0);
    }

    double y() {
        return number(SPAN) - 50;
    }

    Shape shape() {
        double size = random.nextInt(25) == 0 ? 100 : 12;
        double u = 1 + number(size);
        double v = 1 + number(size);
        return switch (random.nextInt(8)) {
            case 0 -> Shape.circle(u / 2);
            case 1 -> Shape.triangle(0, 0, u, 1, -2, v);
            case 2 -> Shape.capsule(0, 0, u, -v, random.nextInt(3));
            case 3 -> Shape.polygon(0, 0, u + 1, 0, u + 1, 1, 1, 1, 1, v + 1, 0, v + 1);
            case 4 -> Shape.compound(Shape.circle(2), Shape.box(u, 2).translated(3, v));
            case 5 -> Shape.box(u, v).translated(-3, 2);
            default -> Shape.box(u, v);
        };
    }

    Collider<Integer> any() {
        return world.colliders().get(random.nextInt(world.size()));
    }

    void change() {
        Collider<Integer> collider = any();
        int choice = random.nextInt(14);
        switch (choice) {
            case 0 -> collider.setEnabled(!collider.isEnabled());
            case 1 -> collider.setSensor(!collider.isSensor());
            case 2 -> collider.setLayers(1 + random.nextInt(3));
            case 3 -> {
                collider.remove();
                add(collider instanceof TileLayer);
            }
            case 4, 5 -> collider.setPosition(x(), y());
            case 6, 7 -> collider.setPosition(collider.x() + number(3) - 1, collider.y() + number(3) - 1);
            case 8, 9, 10 -> {
                if (collider instanceof TileLayer) return;
                if (choice == 8) {
                    collider.setRotation(lattice ? random.nextInt(4) * Math.PI / 2 : number(7));
                } else {
                    collider.setShape(shape());
                }
            }
            default -> {
                for (Collider<Integer> each : world.colliders()) {
                    if (each instanceof TileLayer<Integer> layer) changeTile(layer);
                }
            }
        }
    }

    /** Returns the pieces of the enabled colliders, by id, row and column. */
    List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>();
        for (Collider<Integer> each : world.colliders()) {
            if (!each.isEnabled()) continue;
            if (each instanceof TileLayer<Integer> layer) {
                addTiles(layer, pieces);
            } else {
                pieces.add(new Piece(each, each.shape().rotated(each.rotation()), each.x(), each.y(), -1, -1));
            }
        }
        return pieces;
    }

    private static void addTiles(TileLayer<Integer> layer, List<Piece> pieces) {
        for (int row = 0; row < layer.rows(); row++) {
            for (int column = 0; column < layer.columns(); column++) {
                Shape tile = layer.tile(column, row);
                if (tile == null) continue;
                pieces.add(new Piece(
                        layer,
                        tile,
                        layer.x() + column * layer.tileWidth(),
                        layer.y() + row * layer.tileHeight(),
                        column,
                        row));
            }
        }
    }

    private void add(boolean tiles) {
        if (tiles) {
            TileLayer<Integer> layer = world.addTiles(
                    0, 1 + random.nextInt(20), 1 + random.nextInt(20), 1 + number(9), 1 + number(9), x(), y());
            for (int i = 0; i < 25; i++) changeTile(layer);
        } else if (random.nextBoolean()) {
            world.add(0, shape(), x(), y());
        } else {
            world.addStatic(0, shape(), x(), y());
        }
    }

    private void changeTile(TileLayer<Integer> layer) {
        int column = random.nextInt(layer.columns());
        int row = random.nextInt(layer.rows());
        int choice = random.nextInt(8);
        if (choice < 2) {
            layer.clearTile(column, row);
        } else {
            layer.setTile(column, row, choice == 2 ? shape() : Shape.box(layer.tileWidth(), layer.tileHeight()));
        }
    }
}
