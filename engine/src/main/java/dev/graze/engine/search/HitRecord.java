package dev.graze.engine.search;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Region;
import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.narrow.internal.Impact;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.Touch;
import dev.graze.narrow.internal.WayOut;
import org.jspecify.annotations.Nullable;

/**
 * A hit that is filled again and again. One that a game gets from {@link #copy()} is never set again.
 *
 * @param <T> the game's data on each collider
 */
public class HitRecord<T extends @Nullable Object> implements Hit<T> {
    private static final Region[] BY_CODE = Region.values();

    private final YAxis axis;
    private @Nullable Collider<T> other;
    private double time;
    private double x;
    private double y;
    private double pointX;
    private double pointY;
    private double normalX;
    private double normalY;
    /** A code, since storing a reference costs the garbage collector's write barrier. */
    private int region = Region.CENTER.code();

    private Response response = Response.STOP;
    private boolean startedInside;
    private int tileColumn;
    private int tileRow;
    private int tileTag;

    /** Makes a hit for a world with an axis. */
    public HitRecord(YAxis axis) {
        this.axis = axis;
    }

    /** Takes the values of a query's impact with a collider. */
    public void set(Collider<T> collider, Impact impact) {
        if (other != collider) other = collider;
        time = impact.time + 0.0;
        x = impact.x;
        y = impact.y;
        pointX = impact.point.x;
        pointY = impact.point.y;
        normalX = impact.normalX;
        normalY = impact.normalY;
        region = impact.region.code();
        startedInside = impact.startedInside;
        tileColumn = impact.part.column;
        tileRow = impact.part.row;
        tileTag = impact.part.tag;
    }

    /** Takes the values of a move's hit on a collider. */
    public void set(Collider<T> collider, Touch touch) {
        if (response != touch.response) response = touch.response;
        if (other != collider) other = collider;
        region = touch.region(touch.centreX, touch.centreY, axis).code();
        time = touch.time + 0.0;
        x = touch.x;
        y = touch.y;
        pointX = touch.pointX;
        pointY = touch.pointY;
        normalX = touch.normalX;
        normalY = touch.normalY;
        startedInside = touch.startedInside;
        tileColumn = touch.column;
        tileRow = touch.row;
        tileTag = touch.tag;
    }

    /** Gives a hit that started inside, or on a joint, the way out of the whole solid. */
    public void startInside(WayOut way) {
        startedInside = true;
        normalX = way.normalX;
        normalY = way.normalY;
    }

    /** Lets go of the collider, so that its data can be collected. */
    public void clear() {
        other = null;
    }

    @Override
    public Collider<T> other() {
        if (other == null) throw new IllegalStateException("this hit is no longer valid: keep hit.copy()");
        return other;
    }

    @Override
    public double time() {
        return time;
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double pointX() {
        return pointX;
    }

    @Override
    public double pointY() {
        return pointY;
    }

    @Override
    public double normalX() {
        return normalX;
    }

    @Override
    public double normalY() {
        return normalY;
    }

    @Override
    public Side side() {
        return Sides.ofNormal(normalX, normalY, axis);
    }

    @Override
    public Region region() {
        return BY_CODE[region - 1];
    }

    @Override
    public boolean startedInside() {
        return startedInside;
    }

    @Override
    public int tileColumn() {
        return tileColumn;
    }

    @Override
    public int tileRow() {
        return tileRow;
    }

    @Override
    public int tileTag() {
        return tileTag;
    }

    @Override
    public Response response() {
        return response;
    }

    @Override
    public Hit<T> copy() {
        HitRecord<T> copy = new HitRecord<>(axis);
        copy.other = other();
        copy.response = response;
        copy.time = time;
        copy.x = x;
        copy.y = y;
        copy.pointX = pointX;
        copy.pointY = pointY;
        copy.normalX = normalX;
        copy.normalY = normalY;
        copy.region = region;
        copy.startedInside = startedInside;
        copy.tileColumn = tileColumn;
        copy.tileRow = tileRow;
        copy.tileTag = tileTag;
        return copy;
    }

    @Override
    public String toString() {
        if (other == null) return "Hit[no longer valid]";
        return "Hit[other=" + other.id() + ", time=" + time + ", at (" + x + ", " + y + "), side=" + side()
                + (startedInside ? ", started inside]" : "]");
    }
}
