package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Contact;
import dev.graze.api.Shape;
import java.util.List;

/** A collider as plain fields. It checks no arguments. */
final class ModelCollider {
    final Collider<Integer> handle = Facade.of(Collider.class, this);

    private final ModelWorld world;
    private final int id;
    private final boolean isStatic;
    private Integer data;
    private Shape shape;
    private double x;
    private double y;
    private long layers = 1;
    private long mask = -1;
    private boolean sensor;
    private boolean enabled = true;
    private boolean removed;
    private int life;

    ModelCollider(ModelWorld world, int id, boolean isStatic) {
        this.world = world;
        this.id = id;
        this.isStatic = isStatic;
    }

    /** Counts disablings and the removal. A contact belongs to one life of each of its colliders. */
    int life() {
        return life;
    }

    public int id() {
        return id;
    }

    public boolean isStatic() {
        return isStatic;
    }

    public Integer data() {
        return data;
    }

    public void setData(Integer value) {
        data = value;
    }

    public Shape shape() {
        return shape;
    }

    public void setShape(Shape value) {
        shape = value;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public void setPosition(double newX, double newY) {
        x = newX;
        y = newY;
    }

    public double minX() {
        return x + shape.minX();
    }

    public double minY() {
        return y + shape.minY();
    }

    public double maxX() {
        return x + shape.maxX();
    }

    public double maxY() {
        return y + shape.maxY();
    }

    public long layers() {
        return layers;
    }

    public void setLayers(long value) {
        layers = value;
    }

    public long mask() {
        return mask;
    }

    public void setMask(long value) {
        mask = value;
    }

    public boolean isSensor() {
        return sensor;
    }

    public void setSensor(boolean value) {
        sensor = value;
    }

    public boolean isEnabled() {
        return enabled;
    }

    public void setEnabled(boolean value) {
        enabled = value;
        if (!value) life++;
    }

    public void remove() {
        if (removed) return;
        removed = true;
        life++;
        world.releaseIfUnused(this);
    }

    public boolean isRemoved() {
        return removed;
    }

    public double distanceTo(double px, double py) {
        return Math.hypot(px - Math.max(minX(), Math.min(px, maxX())), py - Math.max(minY(), Math.min(py, maxY())));
    }

    public List<Contact<Integer>> contacts() {
        return world.contactsOf(this);
    }
}
