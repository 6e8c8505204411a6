package dev.graze.engine.contact;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Side;
import org.jspecify.annotations.Nullable;

/**
 * One contact of a frame, seen from one of its two colliders. It holds no geometry, and is pointed at one contact after
 * another.
 *
 * @param <T> the game's data on each collider
 */
public final class ContactView<T extends @Nullable Object> implements Contact<T> {
    private final boolean isForListeners;
    private @Nullable Frame<T> frame;
    private int index;
    private boolean swapped;
    private boolean isEnd;

    /** Makes a view of nothing, for listeners or else for a list. */
    public ContactView(boolean isForListeners) {
        this.isForListeners = isForListeners;
    }

    /** Points the view at a contact, in its default order or swapped, and returns it. */
    public ContactView<T> show(Frame<T> shown, int shownIndex, boolean isSwapped, boolean hasEnded) {
        if (frame != shown) frame = shown;
        index = shownIndex;
        swapped = isSwapped;
        isEnd = hasEnded;
        return this;
    }

    /** Makes the view refuse all calls, so that a game which kept it is told. */
    public void hide() {
        frame = null;
    }

    @Override
    public Collider<T> a() {
        return frame().store().handle(id(swapped));
    }

    @Override
    public Collider<T> b() {
        return frame().store().handle(id(!swapped));
    }

    @Override
    public T dataA() {
        return isEnd ? frame().data(id(swapped)) : a().data();
    }

    @Override
    public T dataB() {
        return isEnd ? frame().data(id(!swapped)) : b().data();
    }

    @Override
    public Side side() {
        return geometry().side(index, id(false), id(true), swapped);
    }

    @Override
    public Region region() {
        return geometry().region(index, id(false), id(true), swapped);
    }

    @Override
    public double normalX() {
        return number(Manifolds.NORMAL_X);
    }

    @Override
    public double normalY() {
        return number(Manifolds.NORMAL_Y);
    }

    @Override
    public double depth() {
        return number(Manifolds.DEPTH);
    }

    @Override
    public double pointX() {
        return number(Manifolds.POINT_X);
    }

    @Override
    public double pointY() {
        return number(Manifolds.POINT_Y);
    }

    @Override
    public double time() {
        double time = frame().manifolds().timeOfImpact(index);
        return time == Manifolds.NO_IMPACT ? 1 : time;
    }

    @Override
    public int tileColumn() {
        return geometry().tile(index, id(false), id(true), swapped, Manifolds.COLUMN);
    }

    @Override
    public int tileRow() {
        return geometry().tile(index, id(false), id(true), swapped, Manifolds.ROW);
    }

    @Override
    public int tileTag() {
        return geometry().tile(index, id(false), id(true), swapped, Manifolds.TAG);
    }

    @Override
    public Contact<T> copy() {
        ContactCopy<T> copy = new ContactCopy<T>().set(this);
        return isEnd ? copy.asEndOf(frame()) : copy;
    }

    @Override
    public String toString() {
        return frame == null ? "Contact[no longer valid]" : ContactCopy.describe(this);
    }

    private ContactGeometry geometry() {
        return frame().geometry(isForListeners);
    }

    private double number(int field) {
        return geometry().number(index, id(false), id(true), swapped, field);
    }

    /** Returns the first or the second id of the default order. */
    private int id(boolean second) {
        Frame<T> shown = frame();
        long key = shown.pairs().get(index);
        return second ? shown.b(key) : shown.a(key);
    }

    private Frame<T> frame() {
        Frame<T> shown = frame;
        if (shown == null) throw ContactCopy.outOfDate();
        return shown;
    }
}
