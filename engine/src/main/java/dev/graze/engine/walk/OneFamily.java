package dev.graze.engine.walk;

import dev.graze.engine.move.Exclusion;
import dev.graze.engine.store.Groups;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Part;

/** Leaves out all but one collider and its children, and of those the one-way parts that a walker drops through. */
final class OneFamily implements Exclusion {
    private final Groups groups;
    private final Refs<?> refs;
    private Footing footing = new Footing();
    private int parent;

    OneFamily(Groups groups, Refs<?> refs) {
        this.groups = groups;
        this.refs = refs;
    }

    OneFamily of(int newParent, WorldWalker<?> walker) {
        parent = newParent;
        if (footing != walker.footing) footing = walker.footing;
        return this;
    }

    @Override
    public boolean excludesCollider(int id) {
        return groups.of(id) != parent;
    }

    @Override
    public boolean excludesOneWay(Part part) {
        return footing.dropping && footing.drop.leaves(refs.of(part.owner));
    }
}
