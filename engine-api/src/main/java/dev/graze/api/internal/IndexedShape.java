package dev.graze.api.internal;

import org.jspecify.annotations.Nullable;

/** What Graze's other modules need of a shape, where they can reach it and a game cannot. */
public abstract class IndexedShape {

    final @Nullable BoxTree tree;

    /** Takes the tree, or null for a shape of few parts. */
    protected IndexedShape(@Nullable BoxTree tree) {
        this.tree = tree;
    }

    /** Returns a new shape of the given parts, which has nothing of this one. See {@link StoredShapes#of}. */
    protected abstract Object withParts(double[][] vertices, double[] radii);
}
