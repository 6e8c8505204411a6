package dev.graze.engine.contact;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Region;
import dev.graze.api.Side;
import dev.graze.narrow.internal.BoxPairs;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import org.jspecify.annotations.Nullable;

/**
 * One contact of a frame, seen from one of its two colliders. It holds no geometry, and is pointed at one contact after
 * another.
 *
 * @param <T> the game's data on each collider
 */
public final class ContactView<T extends @Nullable Object> implements Contact<T> {
    private @Nullable Frame<T> frame;
    private int index;
    private boolean swapped;

    /** Points the view at a contact, in its default order or swapped, and returns it. */
    public ContactView<T> show(Frame<T> shown, int shownIndex, boolean isSwapped) {
        // Storing a reference costs a write barrier.
        if (frame != shown) frame = shown;
        index = shownIndex;
        swapped = isSwapped;
        return this;
    }

    /** Makes the view refuse all calls, so that a game which kept it is told. */
    public void hide() {
        frame = null;
    }

    @Override
    public Collider<T> a() {
        return frame().store().handle(mover());
    }

    @Override
    public Collider<T> b() {
        return frame().store().handle(obstacle());
    }

    @Override
    public Side side() {
        if (areBoxes()) return BoxPairs.side(frame().edges(), mover(), obstacle(), frame().axis());
        return Sides.ofNormal(normalX(), normalY(), frame().axis());
    }

    @Override
    public Region region() {
        if (areBoxes()) return BoxPairs.region(frame().edges(), mover(), obstacle(), frame().axis());
        return manifolds().region(view());
    }

    @Override
    public double normalX() {
        return areBoxes() ? Sides.normalX(side()) : manifolds().normalX(view());
    }

    @Override
    public double normalY() {
        return areBoxes() ? Sides.normalY(side(), frame().axis()) : manifolds().normalY(view());
    }

    @Override
    public double depth() {
        return areBoxes()
                ? BoxPairs.depth(frame().edges(), mover(), obstacle())
                : manifolds().depth(view());
    }

    @Override
    public double pointX() {
        return areBoxes()
                ? BoxPairs.point(frame().edges(), mover(), obstacle(), 0, normalX())
                : manifolds().pointX(view());
    }

    @Override
    public double pointY() {
        return areBoxes()
                ? BoxPairs.point(frame().edges(), mover(), obstacle(), 1, normalY())
                : manifolds().pointY(view());
    }

    @Override
    public double time() {
        return frame().timeOfImpact(index);
    }

    @Override
    public int tileColumn() {
        return areBoxes() ? Part.NO_TILE : manifolds().tileColumn(view());
    }

    @Override
    public int tileRow() {
        return areBoxes() ? Part.NO_TILE : manifolds().tileRow(view());
    }

    @Override
    public Contact<T> copy() {
        return new ContactCopy<T>().set(this);
    }

    @Override
    public String toString() {
        return frame == null ? "Contact[no longer valid]" : ContactCopy.describe(this);
    }

    private boolean areBoxes() {
        return view() == Manifolds.NONE;
    }

    private int view() {
        return manifolds().view(index, swapped);
    }

    private Manifolds manifolds() {
        return frame().manifolds();
    }

    private int mover() {
        long key = frame().pairs().get(index);
        return frame().isHighMover(key) != swapped ? Pairs.high(key) : Pairs.low(key);
    }

    private int obstacle() {
        long key = frame().pairs().get(index);
        return Pairs.low(key) ^ Pairs.high(key) ^ mover();
    }

    private Frame<T> frame() {
        Frame<T> shown = frame;
        if (shown == null) throw ContactCopy.outOfDate();
        return shown;
    }
}
