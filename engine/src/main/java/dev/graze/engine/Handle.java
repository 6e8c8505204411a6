package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Walker;
import dev.graze.api.internal.Require;
import dev.graze.engine.attach.Mirror;
import dev.graze.engine.store.ColliderHandle;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.RemovedState;
import dev.graze.engine.store.Store;
import dev.graze.narrow.internal.Distances;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A collider as the game sees it. It checks each call and passes it on to the store. */
class Handle<T extends @Nullable Object> implements ColliderHandle<T> {
    final Core<T> core;
    private int id;
    private int serial;
    private T data;
    private @Nullable RemovedState<T> removedState;

    /** Makes a handle that {@link #assign} must complete, once, before the game gets it. */
    @SuppressWarnings("NullAway.Init")
    Handle(Core<T> core) {
        this.core = core;
    }

    final void assign(int newId, T newData) {
        id = newId;
        data = newData;
        serial = core.nextSerial();
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public T data() {
        return data;
    }

    @Override
    public void setData(T newData) {
        requireChangeable();
        if (newData == data) return;
        core.keepSettings(id);
        data = newData;
        core.store.dataChanged(id);
    }

    @Override
    public Shape shape() {
        return removedState != null ? removedState.shape() : core.families.shape(id);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    public void setShape(Shape shape) {
        requireChangeable();
        if (Require.present("shape", shape) != shape()) reshape(shape, rotation());
    }

    @Override
    public double rotation() {
        return removedState != null ? removedState.rotation() : core.families.rotation(id);
    }

    @Override
    public void setRotation(double radians) {
        requireChangeable();
        if (Require.finite("radians", radians) != rotation()) reshape(shape(), radians);
    }

    @Override
    public double x() {
        return removedState != null ? removedState.x() : placements().x(id);
    }

    @Override
    public double y() {
        return removedState != null ? removedState.y() : placements().y(id);
    }

    @Override
    public void setPosition(double x, double y) {
        requireChangeable();
        if (core.families.involves(id)) {
            core.poses().requireAllowed(id, "x", x, "y", y);
            core.poses().setPosition(id, x, y);
        } else {
            placements().requireAllowed(id, "x", x, "y", y);
            placements().setPosition(id, x, y);
        }
    }

    @Override
    public double minX() {
        return removedState != null ? removedState.minX() : placements().minX(id);
    }

    @Override
    public double minY() {
        return removedState != null ? removedState.minY() : placements().minY(id);
    }

    @Override
    public double maxX() {
        return removedState != null ? removedState.maxX() : placements().maxX(id);
    }

    @Override
    public double maxY() {
        return removedState != null ? removedState.maxY() : placements().maxY(id);
    }

    @Override
    public long layers() {
        return removedState != null
                ? removedState.layers()
                : core.store.filters().layers(id);
    }

    @Override
    public void setLayers(long bits) {
        requireChangeable();
        if (bits == layers()) return;
        core.keepSettings(id);
        core.store.filters().set(id, bits, mask());
    }

    @Override
    public long mask() {
        return removedState != null ? removedState.mask() : core.store.filters().mask(id);
    }

    @Override
    public void setMask(long bits) {
        requireChangeable();
        core.store.filters().set(id, layers(), bits);
    }

    @Override
    public boolean isSensor() {
        return removedState != null ? removedState.sensor() : core.store.isSensor(id);
    }

    @Override
    public void setSensor(boolean sensor) {
        requireChangeable();
        core.store.setSensor(id, sensor);
    }

    @Override
    public long solidMask() {
        return removedState != null
                ? removedState.solidMask()
                : core.store.solidity().solidMask(id);
    }

    @Override
    public void setSolidMask(long bits) {
        requireChangeable();
        core.store.solidity().setSolidMask(id, bits);
    }

    @Override
    public @Nullable Side oneWay() {
        return removedState != null
                ? removedState.oneWay()
                : core.store.solidity().oneWay(id);
    }

    @Override
    public void setOneWay(@Nullable Side side) {
        requireChangeable();
        core.store.solidity().setOneWay(id, side);
    }

    @Override
    public double weight() {
        return removedState != null
                ? removedState.weight()
                : core.store.solidity().weight(id);
    }

    @Override
    public void setWeight(double weight) {
        requireChangeable();
        if (!(weight > 0)) throw Require.refusal("weight", "above 0", weight);
        core.store.solidity().setWeight(id, weight);
    }

    @Override
    public boolean isSwept() {
        return removedState != null ? removedState.swept() : placements().isSwept(id);
    }

    @Override
    public void setSwept(boolean swept) {
        requireChangeable();
        if (swept && isStatic()) throw new IllegalStateException("collider " + id + " is static and cannot be swept");
        placements().sweeps().setSwept(id, swept);
    }

    @Override
    public void teleport(double x, double y) {
        setPosition(x, y);
        for (int i = 0; i <= core.families.childCount(id); i++) placements().restartSweep(core.families.member(id, i));
    }

    @Override
    public boolean isEnabled() {
        return removedState != null ? removedState.enabled() : core.families.isEnabled(id);
    }

    @Override
    public void setEnabled(boolean enabled) {
        requireChangeable();
        core.families.setEnabled(id, enabled);
    }

    @Override
    public boolean isStatic() {
        return removedState != null ? removedState.isStatic() : core.store.isStatic(id);
    }

    @Override
    public void remove() {
        if (isRemoved()) return;
        core.requireChangeable();
        for (int i = core.families.childCount(id); i > 0; i--) {
            core.store.handle(core.families.member(id, i)).remove();
        }
        core.events.reserveRetiring();
        removedState = RemovedState.of(this, placements());
        core.remove(id);
    }

    @Override
    public int serial() {
        return serial;
    }

    @Override
    public @Nullable RemovedState<T> removedState() {
        return removedState;
    }

    @Override
    public void evict() {
        if (isRemoved()) return;
        removedState = RemovedState.of(this, placements());
        core.dropResults(id);
    }

    @Override
    public void reinstate(T savedData, @Nullable RemovedState<T> savedState) {

        if (data != savedData) data = savedData;
        removedState = savedState;
    }

    @Override
    public boolean isRemoved() {
        return removedState != null;
    }

    @Override
    public double distanceTo(double x, double y) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        if (removedState == null) return core.space.bodies().distance(id, x, y, Double.POSITIVE_INFINITY);
        return Distances.toShape(removedState.placedShape().rotated(removedState.placedRotation()), x - x(), y - y());
    }

    @Override
    public List<Contact<T>> contacts() {
        return core.store.holdsId(this) ? core.step.current().contactsOf(id) : Collections.emptyList();
    }

    @Override
    public @Nullable Walker<T> walker() {
        if (removedState != null) return removedState.walker();
        return core.hasWalkers() ? core.walkers().walkerOf(id) : null;
    }

    @Override
    public void attachTo(Collider<T> parent, double offsetX, double offsetY) {
        requireChangeable();
        core.idOf("parent", parent);
        if (walker() != null) throw Require.refusal("a child", "no walker", this);
        core.poses().attach(this, parent, offsetX, offsetY);
    }

    @Override
    public void detach() {
        requireChangeable();
        core.families.detach(id);
    }

    @Override
    public @Nullable Collider<T> parent() {
        return removedState != null ? removedState.parent() : core.families.parent(id);
    }

    @Override
    public double offsetX() {
        return removedState != null ? removedState.offsetX() : core.families.offsetX(id);
    }

    @Override
    public double offsetY() {
        return removedState != null ? removedState.offsetY() : core.families.offsetY(id);
    }

    @Override
    public List<Collider<T>> children() {
        return isRemoved() ? List.of() : core.families.children(id);
    }

    @Override
    public boolean childrenMirroredX() {
        return removedState != null ? removedState.childrenMirroredX() : (core.families.mirror(id) & Mirror.X) != 0;
    }

    @Override
    public void setChildrenMirroredX(boolean mirrored) {
        requireChangeable();
        core.poses().setMirrored(id, Mirror.X, mirrored);
    }

    @Override
    public boolean childrenMirroredY() {
        return removedState != null ? removedState.childrenMirroredY() : (core.families.mirror(id) & Mirror.Y) != 0;
    }

    @Override
    public void setChildrenMirroredY(boolean mirrored) {
        requireChangeable();
        core.poses().setMirrored(id, Mirror.Y, mirrored);
    }

    @Override
    public String toString() {
        return "Collider[id=" + id + ", " + shape() + " at (" + x() + ", " + y() + (isRemoved() ? "), removed]" : ")]");
    }

    private void reshape(Shape shape, double radians) {
        if (core.families.involves(id)) {
            core.poses().setShape(id, shape, radians);
        } else {
            placements().setShape(id, shape, radians);
        }
    }

    private Placements placements() {
        return core.placements;
    }

    final void requireChangeable() {
        if (removedState != null) throw Store.removed(id);
        core.requireChangeable();
    }
}
