package dev.graze.engine.attach;

import dev.graze.internal.Pool;
import org.jspecify.annotations.Nullable;

/**
 * The children in a snapshot, and the colliders that mirror theirs, by id. Where the children are is the store's part.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedFamilies<T extends @Nullable Object> {
    private final Pool<FamilyMember<T>> saved = new Pool<>(FamilyMember::new);

    /** Takes the families of a world. */
    public void save(Families<T> from) {
        for (int i = 0; i < saved.size(); i++) saved.get(i).orphan();
        saved.truncate(0);
        for (int id = from.nextWithSettings(0); id >= 0; id = from.nextWithSettings(id + 1)) {
            saved.add().set(from.get(id));
        }
    }

    /** Gives a world these families, and no others. A child that stays with its parent keeps its cached pairs. */
    public void restore(Families<T> into) {
        for (int id = into.nextWithSettings(0), next = 0; id >= 0; id = into.nextWithSettings(id + 1)) {
            while (next < saved.size() && saved.get(next).id < id) next++;
            if (next < saved.size() && saved.get(next).id == id && saved.get(next).parent == into.parent(id)) continue;
            into.unlink(id);
            into.setMirror(id, 0);
        }
        for (int i = 0; i < saved.size(); i++) into.link(saved.get(i));
    }
}
