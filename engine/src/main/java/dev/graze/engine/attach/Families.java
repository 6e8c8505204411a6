package dev.graze.engine.attach;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.internal.Require;
import dev.graze.engine.store.Store;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * Who is whose child, and what the game has set on each. A <em>family</em> is a parent with its children. It is one
 * group in the store, named by the parent's id, so its members never meet. {@link FamilyPoses} does the placing.
 *
 * @param <T> the game's data on each collider
 */
public final class Families<T extends @Nullable Object> {
    private final Store<T> store;

    /** The children, and the colliders that mirror theirs: all that a snapshot must save. */
    private final BitSet withSettings = new BitSet(0);

    /** By id, as far as the highest that has been in a family. A member is kept for the next holder of its id. */
    @SuppressWarnings("unchecked")
    private @Nullable FamilyMember<T>[] members = (FamilyMember<T>[]) new FamilyMember<?>[0];

    private int attached;

    /** Makes the families of a store. */
    public Families(Store<T> store) {
        this.store = store;
    }

    /** Returns whether any collider is a child. */
    public boolean inUse() {
        return attached > 0;
    }

    /** Returns whether a collider is a child or has one. */
    public boolean involves(int id) {
        return inUse() && (parent(id) != null || childCount(id) > 0);
    }

    /** Returns a collider's parent, or null. */
    public @Nullable Collider<T> parent(int id) {
        FamilyMember<T> member = find(id);
        return member == null ? null : member.parent;
    }

    /** Returns how many children a collider has. */
    public int childCount(int id) {
        FamilyMember<T> member = find(id);
        return member == null ? 0 : member.children.size();
    }

    /** Returns the id of one of a family: the parent at 0, and its children from 1 to their number. */
    public int member(int parent, int index) {
        return index == 0 ? parent : get(parent).children.get(index - 1);
    }

    /** Returns a collider's children as an immutable list, which is made anew only when they have changed. */
    public List<Collider<T>> children(int id) {
        FamilyMember<T> member = find(id);
        if (member == null) return List.of();
        // The list is dropped whenever one leaves, so only one that has joined can be missing.
        if (member.listed.size() != member.children.size()) {
            List<Collider<T>> all = new FastList<>(member.children.size());
            for (int i = 0; i < member.children.size(); i++) all.add(store.handle(member.children.get(i)));
            member.listed = List.copyOf(all);
        }
        return member.listed;
    }

    /** Returns x of a child's offset, or 0. */
    public double offsetX(int id) {
        return parent(id) == null ? 0 : get(id).offsetX;
    }

    /** Returns y of a child's offset, or 0. */
    public double offsetY(int id) {
        return parent(id) == null ? 0 : get(id).offsetY;
    }

    /** Returns a collider's shape as the game has set it. */
    public Shape shape(int id) {
        return parent(id) == null ? store.placements().shape(id) : Require.present("shape", get(id).shape);
    }

    /** Returns a collider's rotation as the game has set it. */
    public double rotation(int id) {
        return parent(id) == null ? store.placements().rotation(id) : get(id).rotation;
    }

    /** Returns whether the game has left a collider switched on, whatever its parent is. */
    public boolean isEnabled(int id) {
        return parent(id) == null ? store.isEnabled(id) : get(id).isEnabled;
    }

    /** Returns how a collider mirrors its children, in the bits of {@link Mirror}. */
    public int mirror(int id) {
        FamilyMember<T> member = find(id);
        return member == null ? 0 : member.mirror;
    }

    /** Switches a collider on or off. A child takes part only while its parent does. */
    public void setEnabled(int id, boolean enabled) {
        Collider<T> parent = parent(id);
        if (parent != null) get(id).isEnabled = enabled;
        store.setEnabled(id, enabled && (parent == null || store.isEnabled(parent.id())));
        for (int i = 1; i <= childCount(id); i++) setEnabled(member(id, i), isEnabled(member(id, i)));
    }

    /** Leaves a child where and how it is. It does nothing to any other collider. */
    public void detach(int id) {
        boolean enabled = isEnabled(id);
        unlink(id);
        store.setEnabled(id, enabled);
    }

    /** Forgets a collider that is removed, and that has no children any more. */
    public void forget(int id) {
        unlink(id);
        if (mirror(id) != 0) setMirror(id, 0);
    }

    /** Lets go of the list of children that has a collider, so that its data can be collected. */
    public void dropListWith(int id) {
        Collider<T> parent = parent(id);
        if (parent != null) get(parent.id()).listed = List.of();
    }

    /** Returns a hash with all settings in it. */
    public long hash(long start) {
        long hash = start;
        for (int id = nextWithSettings(0); id >= 0; id = nextWithSettings(id + 1)) hash = get(id).hash(hash);
        return hash;
    }

    /** Returns the first id from one on that is a child or mirrors, or -1. */
    int nextWithSettings(int from) {
        return withSettings.nextSetBit(from);
    }

    /** Returns a collider's member, which is made on the first call. */
    FamilyMember<T> get(int id) {
        FamilyMember<T> member = find(id);
        if (member != null) return member;
        if (id >= members.length) members = Arrays.copyOf(members, 2 * id + 1);
        store.groups().reserve(id);
        member = new FamilyMember<>();
        member.id = id;
        members[id] = member;
        return member;
    }

    void setMirror(int id, int bits) {
        get(id).mirror = bits;
        withSettings.set(id, bits != 0 || parent(id) != null);
    }

    /** Gives a collider all the settings of a member, and so perhaps a parent. It places nothing. */
    void link(FamilyMember<T> settings) {
        int id = settings.id;
        Collider<T> parent = settings.parent;
        if (parent != parent(id)) {
            unlink(id);
            if (parent != null) addChild(parent.id(), id);
        }
        get(id).set(settings);
        setMirror(id, settings.mirror);
    }

    void unlink(int id) {
        Collider<T> parent = parent(id);
        if (parent == null) return;
        dropListWith(id);
        get(parent.id()).children.remove(id);
        get(id).orphan();
        setMirror(id, mirror(id));
        store.groups().set(id, id);
        attached--;
    }

    private void addChild(int parent, int id) {
        get(id);
        FamilyMember<T> family = get(parent);
        family.children.addAtIndex(-family.children.binarySearch(id) - 1, id);
        store.groups().set(id, parent);
        attached++;
    }

    private @Nullable FamilyMember<T> find(int id) {
        return id < members.length ? members[id] : null;
    }
}
