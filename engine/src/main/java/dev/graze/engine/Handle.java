package dev.graze.engine;

import dev.graze.api.Contact;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Remains;
import dev.graze.engine.store.Tenant;
import dev.graze.narrow.internal.Distances;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A collider as the game sees it. It checks each call and passes it on to the store. */
class Handle<T extends @Nullable Object> implements Tenant<T> {
    final Core<T> core;
    private final int id;
    private final int serial;
    private T data;
    private @Nullable Remains remains;

    Handle(Core<T> core, int id, T data) {
        this.core = core;
        this.id = id;
        this.data = data;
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
        data = newData;
        core.store.dataChanged(id);
    }

    @Override
    public Shape shape() {
        return remains != null ? remains.shape() : placements().shape(id);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The game gets back the very shape that it gave.
    public void setShape(Shape shape) {
        requireChangeable();
        if (Require.present("shape", shape) != shape()) reshape(shape, rotation());
    }

    @Override
    public double rotation() {
        return remains != null ? remains.rotation() : placements().rotation(id);
    }

    @Override
    public void setRotation(double radians) {
        requireChangeable();
        if (Require.finite("radians", radians) != rotation()) reshape(shape(), radians);
    }

    @Override
    public double x() {
        return remains != null ? remains.x() : placements().x(id);
    }

    @Override
    public double y() {
        return remains != null ? remains.y() : placements().y(id);
    }

    @Override
    public void setPosition(double x, double y) {
        requireChangeable();
        if (!placements().isSafe(x, y)) Placements.requireWithinLimit("x", x, "y", y, placedShape());
        placements().setPosition(id, x, y);
    }

    @Override
    public double minX() {
        return remains != null ? x() + placedShape().minX() : placements().minX(id);
    }

    @Override
    public double minY() {
        return remains != null ? y() + placedShape().minY() : placements().minY(id);
    }

    @Override
    public double maxX() {
        return remains != null ? x() + placedShape().maxX() : placements().maxX(id);
    }

    @Override
    public double maxY() {
        return remains != null ? y() + placedShape().maxY() : placements().maxY(id);
    }

    @Override
    public long layers() {
        return remains != null ? remains.layers() : core.store.filters().layers(id);
    }

    @Override
    public void setLayers(long bits) {
        requireChangeable();
        core.store.filters().set(id, bits, mask());
    }

    @Override
    public long mask() {
        return remains != null ? remains.mask() : core.store.filters().mask(id);
    }

    @Override
    public void setMask(long bits) {
        requireChangeable();
        core.store.filters().set(id, layers(), bits);
    }

    @Override
    public boolean isSensor() {
        return remains != null ? remains.sensor() : core.store.isSensor(id);
    }

    @Override
    public void setSensor(boolean sensor) {
        requireChangeable();
        core.store.setSensor(id, sensor);
    }

    @Override
    public long solidMask() {
        return remains != null ? remains.solidMask() : core.store.solidity().solidMask(id);
    }

    @Override
    public void setSolidMask(long bits) {
        requireChangeable();
        core.store.solidity().setSolidMask(id, bits);
    }

    @Override
    public @Nullable Side oneWay() {
        return remains != null ? remains.oneWay() : core.store.solidity().oneWay(id);
    }

    @Override
    public void setOneWay(@Nullable Side side) {
        requireChangeable();
        core.store.solidity().setOneWay(id, side);
    }

    @Override
    public boolean isSwept() {
        return remains != null ? remains.swept() : placements().isSwept(id);
    }

    @Override
    public void setSwept(boolean swept) {
        requireChangeable();
        if (swept && isStatic()) throw new IllegalStateException("collider " + id + " is static and cannot be swept");
        placements().setSwept(id, swept);
    }

    @Override
    public void teleport(double x, double y) {
        setPosition(x, y);
        placements().restartSweep(id);
    }

    @Override
    public boolean isEnabled() {
        return remains != null ? remains.enabled() : core.store.isEnabled(id);
    }

    @Override
    public void setEnabled(boolean enabled) {
        requireChangeable();
        core.store.setEnabled(id, enabled);
    }

    @Override
    public boolean isStatic() {
        return remains != null ? remains.isStatic() : core.store.isStatic(id);
    }

    @Override
    public void remove() {
        if (isRemoved()) return;
        core.requireChangeable();
        remains = Remains.of(this, placedShape());
        core.remove(id);
    }

    @Override
    public int serial() {
        return serial;
    }

    @Override
    public @Nullable Remains remains() {
        return remains;
    }

    @Override
    public void evict() {
        if (isRemoved()) return;
        remains = Remains.of(this, placedShape());
        core.dropResults(id);
    }

    @Override
    public void reinstate(T savedData, @Nullable Remains savedRemains) {
        // Storing a reference costs a write barrier, and most have not changed.
        if (data != savedData) data = savedData;
        remains = savedRemains;
    }

    @Override
    public boolean isRemoved() {
        return remains != null;
    }

    @Override
    public double distanceTo(double x, double y) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        if (isRemoved()) return Distances.toShape(placedShape(), x - x(), y - y());
        return core.space.bodies().distance(id, x, y, Double.POSITIVE_INFINITY);
    }

    @Override
    public List<Contact<T>> contacts() {
        return core.store.holdsId(this) ? core.detector.current().contactsOf(id) : Collections.emptyList();
    }

    @Override
    public String toString() {
        return "Collider[id=" + id + ", " + shape() + " at (" + x() + ", " + y() + (isRemoved() ? "), removed]" : ")]");
    }

    private void reshape(Shape shape, double rotation) {
        Shape placed = shape.rotated(rotation);
        Placements.requireWithinLimit("x", x(), "y", y(), placed);
        placements().setShape(id, shape, rotation, placed);
    }

    private Shape placedShape() {
        return remains != null ? remains.placedShape() : placements().placedShape(id);
    }

    private Placements placements() {
        return core.store.placements();
    }

    final void requireChangeable() {
        core.store.requireChangeable(this);
    }
}
