package dev.graze.api.internal;

/** A box that may lie at any angle. Mutable. A long, thin thing at a slant fills this far better than its bounds. */
public final class OrientedBox {

    /** How many numbers one takes in an array: its centre, its axis, and half its length and width. */
    static final int STRIDE = 6;

    static final int Y = 1;
    static final int AXIS_X = 2;
    static final int AXIS_Y = 3;
    static final int HALF_LENGTH = 4;
    static final int HALF_WIDTH = 5;

    private double x;
    private double y;

    /** The unit vector along its length. */
    private double axisX = 1;

    private double axisY;
    private double halfLength;
    private double halfWidth;

    /** Makes a box of no size. */
    public OrientedBox() {}

    /** Makes this cover some bounds. */
    public void setBounds(double minX, double minY, double maxX, double maxY) {
        axisX = 1;
        axisY = 0;
        setExtents(minX, minY, maxX, maxY);
    }

    /** Makes this cover some bounds on their way along a path. */
    public void setSwept(double minX, double minY, double maxX, double maxY, double dx, double dy) {
        aim(dx, dy);
        x = (minX + maxX + dx) / 2;
        y = (minY + maxY + dy) / 2;
        halfLength =
                (Math.abs(axisX) * (maxX - minX + Math.abs(dx)) + Math.abs(axisY) * (maxY - minY + Math.abs(dy))) / 2;
        halfWidth = (Math.abs(axisY) * (maxX - minX) + Math.abs(axisX) * (maxY - minY)) / 2;
        widen(0);
    }

    /** Makes this cover so many points, given as x and y in turns. It lies along the longest edge between them. */
    public void setAround(double[] xy, int count) {
        double longestX = 0;
        double longestY = 0;
        for (int i = 0, before = count - 1; i < count; before = i++) {
            double dx = xy[2 * i] - xy[2 * before];
            double dy = xy[2 * i + 1] - xy[2 * before + 1];
            if (dx * dx + dy * dy <= longestX * longestX + longestY * longestY) continue;
            longestX = dx;
            longestY = dy;
        }
        aim(longestX, longestY);
        double back = Double.POSITIVE_INFINITY;
        double front = Double.NEGATIVE_INFINITY;
        double left = back;
        double right = front;
        for (int i = 0; i < count; i++) {
            double along = xy[2 * i] * axisX + xy[2 * i + 1] * axisY;
            double across = xy[2 * i + 1] * axisX - xy[2 * i] * axisY;
            back = Math.min(back, along);
            front = Math.max(front, along);
            left = Math.min(left, across);
            right = Math.max(right, across);
        }
        setExtents(back, left, front, right);
    }

    /** Moves each side outwards by a margin, and by more than the rounding of any test. */
    public void widen(double margin) {
        double all = margin + Tolerance.at(Math.abs(x) + Math.abs(y) + halfLength + halfWidth);
        halfLength += all;
        halfWidth += all;
    }

    /** Makes this a copy of another box in local coordinates, given their origin and rotation. */
    public void setLocal(OrientedBox other, double originX, double originY, double cos, double sin) {
        x = cos * (other.x - originX) + sin * (other.y - originY);
        y = cos * (other.y - originY) - sin * (other.x - originX);
        axisX = cos * other.axisX + sin * other.axisY;
        axisY = cos * other.axisY - sin * other.axisX;
        halfLength = other.halfLength;
        halfWidth = other.halfWidth;
        widen(Tolerance.at(Math.abs(originX) + Math.abs(originY)));
    }

    /** Points the axis along any vector. One too short or too long to square gives +x, and the box is only looser. */
    void aim(double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        boolean isSound = length > 1e-140 && length < 1e140;
        axisX = isSound ? dx / length : 1;
        axisY = isSound ? dy / length : 0;
    }

    double axisX() {
        return axisX;
    }

    double axisY() {
        return axisY;
    }

    /** Sets how far it reaches along and across its axis. */
    void setExtents(double back, double left, double front, double right) {
        double along = (back + front) / 2;
        double across = (left + right) / 2;
        x = along * axisX - across * axisY;
        y = along * axisY + across * axisX;
        halfLength = (front - back) / 2;
        halfWidth = (right - left) / 2;
        widen(0);
    }

    void store(double[] boxes, int at) {
        boxes[at] = x;
        boxes[at + Y] = y;
        boxes[at + AXIS_X] = axisX;
        boxes[at + AXIS_Y] = axisY;
        boxes[at + HALF_LENGTH] = halfLength;
        boxes[at + HALF_WIDTH] = halfWidth;
    }

    /** Returns whether a stored box is surely apart from this. An endless one gives NaN, and is apart from nothing. */
    @SuppressWarnings("ShortCircuitBoolean")
    boolean isApartFrom(double[] boxes, int at) {
        double dx = boxes[at] - x;
        double dy = boxes[at + Y] - y;
        double itsX = boxes[at + AXIS_X];
        double itsY = boxes[at + AXIS_Y];
        double itsLength = boxes[at + HALF_LENGTH];
        double itsWidth = boxes[at + HALF_WIDTH];
        double cos = Math.abs(axisX * itsX + axisY * itsY);
        double sin = Math.abs(axisX * itsY - axisY * itsX);
        // Which axis separates them is unpredictable, so all four are tested with one branch.
        return Math.abs(dx * itsX + dy * itsY) > itsLength + cos * halfLength + sin * halfWidth
                | Math.abs(dy * itsX - dx * itsY) > itsWidth + sin * halfLength + cos * halfWidth
                | Math.abs(dx * axisX + dy * axisY) > halfLength + cos * itsLength + sin * itsWidth
                | Math.abs(dy * axisX - dx * axisY) > halfWidth + sin * itsLength + cos * itsWidth;
    }
}
