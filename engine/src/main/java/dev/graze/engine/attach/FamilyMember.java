package dev.graze.engine.attach;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.engine.state.Hash;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What a game has set on a child or a parent. The store has a child as it is in the world: mirrored, turned and enabled
 * with its parent. Mutable.
 */
final class FamilyMember<T extends @Nullable Object> {
    int id;

    /** Null unless it is a child, and so is the shape. */
    @Nullable
    Collider<T> parent;

    @Nullable
    Shape shape;

    double offsetX;
    double offsetY;
    double rotation;
    boolean isEnabled;

    /** From the parent's position to its own, which is all that a move of the parent needs. */
    double shiftX;

    double shiftY;

    /** How it mirrors its children, in the bits of {@link Mirror}. */
    int mirror;

    /** Lowest id first. They follow from the children's parents, and are not saved. */
    final IntArrayList children = new IntArrayList(0);

    /** What the game was last given for its children. */
    List<Collider<T>> listed = List.of();

    void set(FamilyMember<T> other) {
        id = other.id;
        parent = other.parent;
        shape = other.shape;
        offsetX = other.offsetX;
        offsetY = other.offsetY;
        rotation = other.rotation;
        isEnabled = other.isEnabled;
        shiftX = other.shiftX;
        shiftY = other.shiftY;
        mirror = other.mirror;
    }

    /** The shape is left to the store's hash, which has it as it is mirrored. */
    long hash(long start) {
        long hash = Hash.add(Hash.add(start, id), mirror);
        if (parent == null) return hash;
        return Hash.add(Hash.add(Hash.add(hash, offsetX, offsetY), rotation, parent.id()), isEnabled);
    }

    /** Makes it no child, and lets go of its parent and its shape. */
    void orphan() {
        parent = null;
        shape = null;
    }
}
