package dev.graze.engine;

import dev.graze.api.Snapshot;
import dev.graze.api.internal.Require;
import dev.graze.engine.attach.SavedFamilies;
import dev.graze.engine.contact.SavedContacts;
import dev.graze.engine.event.SavedEvents;
import dev.graze.engine.store.SavedStore;
import dev.graze.engine.tile.SavedTileLayers;
import dev.graze.engine.tile.TileGrid;
import dev.graze.engine.walk.SavedWalkers;
import java.util.List;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot as the game holds it: each owner's part, saved and restored so that each comes after those that it depends
 * on.
 */
final class WorldSnapshot<T extends @Nullable Object> implements Snapshot {
    private final Core<T> core;
    private final SavedStore<T> store = new SavedStore<>();
    private final SavedTileLayers layers = new SavedTileLayers();
    private final List<TileGrid> removedGrids = new FastList<>(0);
    private final SavedFamilies<T> families = new SavedFamilies<>();
    private final SavedContacts<T> contacts = new SavedContacts<>();
    private final SavedEvents<T> events = new SavedEvents<>();
    private final SavedWalkers<T> walkers = new SavedWalkers<>();

    WorldSnapshot(Core<T> core) {
        this.core = core;
    }

    /** Returns a snapshot that the game passes in, or refuses one of another world. */
    static WorldSnapshot<?> of(Core<?> core, String name, Snapshot snapshot) {
        if (Require.present(name, snapshot) instanceof WorldSnapshot<?> own && own.core == core) return own;
        throw Require.refusal(name, "of this world", snapshot);
    }

    Snapshot save() {
        core.requireIdle("snapshot");
        core.store.save(store);
        saveTileLayers();
        families.save(core.families);
        contacts.save(core.step.current());
        events.save(core.events);
        if (core.hasWalkers()) walkers.save(core.walkers());
        return this;
    }

    private void saveTileLayers() {
        IntList retiring = core.events.retiring();
        removedGrids.clear();
        for (int i = 0; i < retiring.size(); i++) {
            if (core.store.handle(retiring.get(i)) instanceof TileLayerHandle<T> layer) removedGrids.add(layer.grid());
        }
        layers.save(core.space.tileLayers(), removedGrids);
    }

    void restore() {
        core.requireIdle("restore");
        core.store.restore(store);
        layers.restore(core.space.tileLayers());
        families.restore(core.families);
        core.step.restore(contacts);
        events.restore(core.events);
        if (core.hasWalkers()) walkers.restore(core.walkers());
    }

    @Override
    public String toString() {
        return "Snapshot";
    }
}
