package dev.graze.ldtk;

import java.util.Map;

/** The tiles of a layer, from back to front. {@code numbers} holds each one's x and y in pixels, id and flips. */
final class Tiles {

    static final int STRIDE = 4;
    static final int Y = 1;
    static final int ID = 2;
    static final int FLIPS = 3;
    static final int FLIP_X = 1;
    static final int FLIP_Y = 2;

    static final Tiles NONE = new Tiles(new int[0], new Definitions.Tileset(0, Map.of(), Map.of()), 0, 0);

    private final int[] numbers;
    private final Definitions.Tileset set;
    private final double shiftX;
    private final double shiftY;

    /** The shift is how far the layer's pivot moves a tile that is not of a cell's size. */
    Tiles(int[] numbers, Definitions.Tileset set, double shiftX, double shiftY) {
        this.numbers = numbers;
        this.set = set;
        this.shiftX = shiftX;
        this.shiftY = shiftY;
    }

    int count() {
        return numbers.length / STRIDE;
    }

    int x(int tile) {
        return numbers[STRIDE * tile];
    }

    int y(int tile) {
        return numbers[STRIDE * tile + Y];
    }

    int id(int tile) {
        return numbers[STRIDE * tile + ID];
    }

    int flips(int tile) {
        return numbers[STRIDE * tile + FLIPS] & (FLIP_X | FLIP_Y);
    }

    Definitions.Tileset set() {
        return set;
    }

    double shiftX() {
        return shiftX;
    }

    double shiftY() {
        return shiftY;
    }
}
