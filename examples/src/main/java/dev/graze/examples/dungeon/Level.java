package dev.graze.examples.dungeon;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;

/** Three rooms, in pixels with y down. All but the tiles have their origin in the middle. */
final class Level {

    private static final double CELL = 20;
    private static final String[] MAP = {
        "########################",
        "#.......#..~~~..#......#",
        "#.......#..~~~..#......#",
        "#.......#.......#......#",
        "#.......#..~~~..#..##..#",
        "#.......#..~~~..#..##..#",
        "#.......#..~~~..#..##..#",
        "#..........~~~.........#",
        "#.......#..~~~..#......#",
        "#.......#..~~~..#......#",
        "########################"
    };
    private static final double DOOR_SHUT = 150;

    final World<Kind> world = Graze.world();
    final Collider<Kind> plate;
    final Collider<Kind> door;
    final Walker<Kind> crate;
    final List<Walker<Kind>> guards = new ArrayList<>();
    final Walker<Kind> hero;

    Level() {
        tiles(Kind.PIT, '~');
        plate = add(Kind.PLATE, square(12), 90, 170);
        plate.setSensor(true);
        door = add(Kind.DOOR, square(CELL), 170, DOOR_SHUT);
        tiles(Kind.WALL, '#');
        add(Kind.TREASURE, square(12).rotated(Math.PI / 4), 430, 45).setSensor(true);

        crate = walker(Kind.CRATE, square(16), 70, 90);
        crate.setPushable(true);
        guards.add(walker(Kind.GUARD, Shape.circle(7), 305, 35));
        guards.add(walker(Kind.GUARD, Shape.circle(7), 435, 95));
        hero = walker(Kind.HERO, square(14), 35, 40);
        // A pit is a wall to all but the hero, who may fall in.
        hero.collider().setMask(~Kind.layers(Kind.PIT));
    }

    /** Slides the door a pixel towards open or shut. It pushes whoever is in the way. */
    void slideDoor(boolean open) {
        world.movePlatform(door, 0, Math.signum((open ? DOOR_SHUT - CELL : DOOR_SHUT) - door.y()));
    }

    boolean isDoorOpen() {
        return door.y() == DOOR_SHUT - CELL;
    }

    Collider<Kind> add(Kind kind, Shape shape, double x, double y) {
        Collider<Kind> collider = world.add(kind, shape, x, y);
        collider.setLayers(Kind.layers(kind));
        return collider;
    }

    private Walker<Kind> walker(Kind kind, Shape shape, double x, double y) {
        Walker<Kind> walker = world.newWalker(add(kind, shape, x, y));
        walker.setTopDown(true);
        walker.setCornerNudge(6);
        return walker;
    }

    private void tiles(Kind kind, char symbol) {
        TileLayer<Kind> layer = world.addTiles(kind, MAP[0].length(), MAP.length, CELL, CELL, 0, 0);
        layer.setLayers(Kind.layers(kind));
        Shape block = Shape.box(CELL, CELL);
        for (int row = 0; row < layer.rows(); row++) {
            for (int column = 0; column < layer.columns(); column++) {
                if (MAP[row].charAt(column) == symbol) layer.setTile(column, row, block);
            }
        }
    }

    private static Shape square(double size) {
        return Shape.box(size, size).translated(-size / 2, -size / 2);
    }
}
