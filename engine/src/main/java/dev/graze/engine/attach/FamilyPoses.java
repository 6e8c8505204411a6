package dev.graze.engine.attach;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * Changes the position, shape and rotation of any collider so that children stay in their parents' frames. A change
 * that would take one of a family past the limit is refused before anything has moved.
 *
 * @param <T> the game's data on each collider
 */
public final class FamilyPoses<T extends @Nullable Object> {
    private final Store<T> store;
    private final Placements at;
    private final Families<T> families;
    private final ParentFrame frame;

    /** A child's settings as a call would leave them. */
    private final FamilyMember<T> wanted = new FamilyMember<>();

    /** Makes the poses of a store's families. */
    public FamilyPoses(Store<T> store, Families<T> families) {
        this.store = store;
        this.families = families;
        at = store.placements();
        frame = new ParentFrame(at);
    }

    /** Returns the families. */
    public Families<T> families() {
        return families;
    }

    /** Refuses to move a child. */
    public void requireNoChild(int id) {
        Collider<T> parent = families.parent(id);
        if (parent == null) return;
        throw new IllegalStateException("collider " + id + " is attached to collider " + parent.id()
                + " and cannot be moved by itself: move its parent, attach it at another offset, or detach it");
    }

    /** Refuses a child, a position that is not finite, and one that takes any of the family past the limit. */
    public void requireAllowed(int id, String xName, double x, String yName, double y) {
        requireNoChild(id);
        at.requireAllowed(id, xName, x, yName, y);
        for (int i = 1; i <= families.childCount(id); i++) {
            FamilyMember<T> child = families.get(families.member(id, i));
            at.requireAllowed(child.id, "a child's x", x + child.shiftX, "a child's y", y + child.shiftY);
        }
    }

    /** Sets a position that has been checked. */
    public void setPosition(int id, double x, double y) {
        at.setPosition(id, x, y);
        if (families.inUse()) bringChildren(id);
    }

    /** Brings a collider's children to where it has been put. */
    public void bringChildren(int id) {
        for (int i = 1; i <= families.childCount(id); i++) {
            FamilyMember<T> child = families.get(families.member(id, i));
            at.setPosition(child.id, at.x(id) + child.shiftX, at.y(id) + child.shiftY);
        }
    }

    /** Sets the shape and the rotation of any collider, or refuses them. */
    public void setShape(int id, Shape shape, double radians) {
        Collider<T> parent = families.parent(id);
        if (parent == null) {
            setPose(id, shape, radians, at.x(id), at.y(id));
        } else {
            wanted.set(families.get(id));
            wanted.shape = shape;
            wanted.rotation = radians + 0.0;
            link(parent);
        }
    }

    /** Sets all of the pose of a collider that is no child and no tile layer, or refuses it. */
    public void setPose(int id, Shape shape, double radians, double x, double y) {
        boolean isParent = families.childCount(id) > 0;
        if (isParent) requireChildrenAllowed(id, frame.set(shape, radians, x, y, families.mirror(id)));
        at.setPose(id, shape, radians, x, y);
        if (isParent) placeChildren(id);
    }

    /** Sets whether a collider mirrors its children along an axis of {@link Mirror}, or refuses that. */
    public void setMirrored(int id, int axis, boolean mirrored) {
        int bits = mirrored ? families.mirror(id) | axis : families.mirror(id) & ~axis;
        if (bits == families.mirror(id)) return;
        requireChildrenAllowed(id, frameOf(id, bits));
        families.setMirror(id, bits);
        placeChildren(id);
    }

    /** Makes a collider that is no walker a child of another of this world, or refuses that. */
    public void attach(Collider<T> child, Collider<T> parent, double offsetX, double offsetY) {
        attach(child, parent, families.shape(child.id()), families.rotation(child.id()), offsetX, offsetY);
    }

    /** Like the short form, and gives the child a shape and a rotation in its parent's frame. */
    public void attach(
            Collider<T> child, Collider<T> parent, Shape shape, double radians, double offsetX, double offsetY) {
        int id = child.id();
        requireMayAttach(child, parent);
        wanted.id = id;
        wanted.offsetX = Require.finite("offsetX", offsetX) + 0.0;
        wanted.offsetY = Require.finite("offsetY", offsetY) + 0.0;
        wanted.shape = shape;
        wanted.rotation = radians;
        wanted.isEnabled = families.isEnabled(id);
        wanted.mirror = families.mirror(id);
        link(parent);
        families.setEnabled(id, families.isEnabled(id));
        at.restartSweep(id);
    }

    private void requireMayAttach(Collider<T> child, Collider<T> parent) {
        if (child == parent) throw Require.refusal("parent", "another collider than the child", parent);
        if (families.parent(parent.id()) != null) throw Require.refusal("parent", "no child itself", parent);
        if (families.childCount(child.id()) > 0) throw Require.refusal("a child", "no parent itself", child);
        if (at.isTiles(child.id())) throw Require.refusal("a child", "no tile layer", child);
        if (child.isStatic() && !parent.isStatic()) throw Require.refusal("parent", "static, as its child is", parent);
    }

    /** Gives a child the wanted settings and places it, or refuses them. */
    private void link(Collider<T> parent) {
        try {
            wanted.parent = parent;
            frameOf(parent.id(), families.mirror(parent.id())).requireAllowed(wanted);
            families.link(wanted);
            frame.place(families.get(wanted.id));
        } finally {
            wanted.orphan();
        }
    }

    /** The shape comes from the handle, since the store widens that of a tile layer over tiles that overhang it. */
    private ParentFrame frameOf(int id, int mirror) {
        return frame.set(store.handle(id).shape(), at.rotation(id), at.x(id), at.y(id), mirror);
    }

    private void requireChildrenAllowed(int id, ParentFrame next) {
        for (int i = 1; i <= families.childCount(id); i++) next.requireAllowed(families.get(families.member(id, i)));
    }

    /** Puts them into the frame that has just been checked. */
    private void placeChildren(int id) {
        for (int i = 1; i <= families.childCount(id); i++) frame.place(families.get(families.member(id, i)));
    }
}
