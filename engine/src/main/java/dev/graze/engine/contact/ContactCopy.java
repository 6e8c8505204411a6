package dev.graze.engine.contact;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.narrow.internal.Manifold;
import dev.graze.narrow.internal.Sides;
import org.jspecify.annotations.Nullable;

/**
 * A contact that holds its own values. One that a game gets from {@link Contact#copy()} is never set again.
 *
 * @param <T> the game's data on each collider
 */
public final class ContactCopy<T extends @Nullable Object> implements Contact<T> {
    private @Nullable Collider<T> a;
    private @Nullable Collider<T> b;
    /** Whether it is an end, which has data of its own. */
    private boolean isEnd;

    private @Nullable T dataA;
    private @Nullable T dataB;
    private Side side = Side.TOP;
    private Region region = Region.CENTER;
    private double normalX;
    private double normalY;
    private double depth;
    private double time;
    private double pointX;
    private double pointY;
    private int tileColumn;
    private int tileRow;
    private int tileTag;

    /** Takes the values of a contact, and returns this. */
    public ContactCopy<T> set(Contact<T> contact) {
        a = contact.a();
        b = contact.b();
        side = contact.side();
        region = contact.region();
        normalX = contact.normalX();
        normalY = contact.normalY();
        depth = contact.depth();
        time = contact.time();
        pointX = contact.pointX();
        pointY = contact.pointY();
        tileColumn = contact.tileColumn();
        tileRow = contact.tileRow();
        tileTag = contact.tileTag();

        return this;
    }

    /** Takes the geometry of two colliders that meet where they are. */
    public void set(Collider<T> first, Collider<T> second, Manifold manifold, YAxis axis) {
        a = first;
        b = second;
        side = Sides.ofNormal(manifold.normalX, manifold.normalY, axis);
        region = manifold.region;
        normalX = manifold.normalX;
        normalY = manifold.normalY;
        depth = manifold.depth;
        time = 1;
        pointX = manifold.pointX;
        pointY = manifold.pointY;
        tileColumn = manifold.part.column;
        tileRow = manifold.part.row;
        tileTag = manifold.part.tag;
    }

    /** Makes this the end of a frame's contact, with the data that its colliders had there, and returns it. */
    public ContactCopy<T> asEndOf(Frame<T> frame) {
        return withData(frame.data(a().id()), frame.data(b().id()));
    }

    /** Lets go of the colliders, so that their data can be collected. */
    public void clear() {
        a = null;
        b = null;
        dataA = null;
        dataB = null;
        isEnd = false;
    }

    @Override
    public Collider<T> a() {
        if (a == null) throw outOfDate();
        return a;
    }

    @Override
    public Collider<T> b() {
        if (b == null) throw outOfDate();
        return b;
    }

    @Override
    @SuppressWarnings("NullAway") // It is null only if the game's data was.
    public T dataA() {
        return isEnd ? dataA : a().data();
    }

    @Override
    @SuppressWarnings("NullAway") // As above.
    public T dataB() {
        return isEnd ? dataB : b().data();
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public Region region() {
        return region;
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
    public double depth() {
        return depth;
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
    public double time() {
        return time;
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
    public Contact<T> copy() {
        ContactCopy<T> copy = new ContactCopy<T>().set(this);
        return isEnd ? copy.withData(dataA, dataB) : copy;
    }

    @Override
    public String toString() {
        return a == null ? "Contact[no longer valid]" : describe(this);
    }

    private ContactCopy<T> withData(@Nullable T ofA, @Nullable T ofB) {
        isEnd = true;
        dataA = ofA;
        dataB = ofB;
        return this;
    }

    static String describe(Contact<?> contact) {
        return "Contact[a=" + contact.a().id() + ", b=" + contact.b().id() + ", side=" + contact.side() + ", region="
                + contact.region() + ", depth=" + contact.depth() + "]";
    }

    static IllegalStateException outOfDate() {
        return new IllegalStateException("a listener's contact is valid only during the call,"
                + " and a query's until its next search: keep contact.copy()");
    }
}
