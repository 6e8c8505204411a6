package dev.graze.examples.picture;

import dev.graze.api.YAxis;

/**
 * Which part of a world a rectangle of pixels shows. The top of the world is at the top of the picture.
 *
 * @param centreX x of the point of the world that is in the middle
 * @param centreY y of that point
 * @param scale pixels per unit
 * @param width in pixels
 * @param height in pixels
 * @param yAxis which way y grows in the world
 */
public record Viewport(double centreX, double centreY, double scale, int width, int height, YAxis yAxis) {
    /** Returns the viewport in which a unit is a pixel, with the origin in the top or bottom left corner. */
    public static Viewport ofPixels(int width, int height, YAxis yAxis) {
        return new Viewport(width / 2.0, height / 2.0, 1, width, height, yAxis);
    }

    /** Returns how many pixels from the left edge an x of the world is. */
    double pixelX(double x) {
        return width / 2.0 + (x - centreX) * scale;
    }

    /** Returns how many pixels from the top edge a y of the world is. */
    double pixelY(double y) {
        return height / 2.0 + downwards(y - centreY) * scale;
    }

    /** Returns the least x in view. */
    public double minX() {
        return centreX - spanX() / 2;
    }

    /** Returns the least y in view. */
    public double minY() {
        return centreY - spanY() / 2;
    }

    /** Returns the width in units. */
    public double spanX() {
        return width / scale;
    }

    /** Returns the height in units. */
    public double spanY() {
        return height / scale;
    }

    double downwards(double dy) {
        return yAxis == YAxis.DOWN ? dy : -dy;
    }
}
