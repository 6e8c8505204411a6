package dev.graze.api.internal;

import org.jspecify.annotations.Nullable;

/** Holds the tree of a shape's parts, where Graze's other modules can reach it and a game cannot. */
public abstract class IndexedShape {

    final @Nullable BoxTree tree;

    /** Takes the tree, or null for a shape of few parts. */
    protected IndexedShape(@Nullable BoxTree tree) {
        this.tree = tree;
    }
}
