package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.api.internal.Require;
import dev.graze.engine.contact.ContactFormat;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.store.Store;
import dev.graze.engine.store.Sweeps;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes the sections of a saved world, in the order in which {@link WorldReader} needs them. */
final class WorldWriter<T extends @Nullable Object> {
    private final Core<T> core;
    private final Store<T> store;
    private final BodyOutput out = new BodyOutput();

    WorldWriter(Core<T> core) {
        this.core = core;
        store = core.store;
    }

    BodyOutput write(World.DataWriter<T> data) throws IOException {
        out.putFlag(core.space.settings().yAxis() == YAxis.UP);
        out.putFlag(core.space.settings().touchingCounts());
        Sweeps sweeps = core.placements.sweeps();
        int[] flags = new int[store.idLimit()];
        out.putInt(flags.length);
        for (int id = 0; id < flags.length; id++) flags[id] = ColliderFormat.write(core, id, out);
        for (int id = 0; id < flags.length; id++) {
            if (ColliderFormat.has(flags[id], ColliderFormat.CHILD)) writeChild(store.handle(id));
            if (store.isLive(id) && core.placements.isSwept(id)) sweeps.write(id, out);
            if (ColliderFormat.has(flags[id], ColliderFormat.WALKER)) {
                core.walkers().write(Require.present("walker", store.handle(id).walker()), out);
            }
        }
        ContactFormat.write(core.step.current(), out);
        store.guard().hold();
        try {
            for (int id = 0; id < flags.length; id++) {
                if (flags[id] != ColliderFormat.FREE) writeData(id, data);
            }
        } finally {
            store.guard().release();
        }
        return out;
    }

    /** The parent of a removed child may have given up its id. */
    private void writeChild(Collider<T> child) throws IOException {
        Collider<T> parent = child.parent();
        out.putInt(parent != null && store.holdsId(parent) ? parent.id() : WorldReader.NO_PARENT);
        out.putShape(child.shape());
        out.putNumber(child.rotation());
        out.putNumbers(child.offsetX(), child.offsetY());
    }

    private void writeData(int id, World.DataWriter<T> writer) throws IOException {
        T data = store.handle(id).data();
        T former = core.step.current().data(id);
        putData(id, writer, data);
        out.putFlag(former != data);
        if (former != data) putData(id, writer, former);
    }

    /** A loaded map's colliders have null data by default, which a writer such as {@code writeUTF} cannot take. */
    private void putData(int id, World.DataWriter<T> writer, T data) throws IOException {
        try {
            out.putData(writer, data);
        } catch (NullPointerException cause) {
            if (data != null) throw cause;
            NullPointerException named = new NullPointerException(
                    "the data writer failed on the data of collider " + id + ", which is null");
            named.initCause(cause);
            throw named;
        }
    }
}
