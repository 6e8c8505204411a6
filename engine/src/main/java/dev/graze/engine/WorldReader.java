package dev.graze.engine;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.api.internal.Require;
import dev.graze.engine.contact.Frame;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.store.RemovedState;
import dev.graze.engine.store.Store;
import dev.graze.engine.store.Sweeps;
import java.io.IOException;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;

/** Fills a new world from the body of a saved one. The game's data comes last, once all else is known to be sound. */
final class WorldReader<T extends @Nullable Object> {
    static final int NO_PARENT = -1;

    /** What the game had set on a child. */
    private record Child<T extends @Nullable Object>(
            Handle<T> child,
            @Nullable Collider<T> parent,
            Shape shape,
            double rotation,
            double offsetX,
            double offsetY) {}

    private final GrazeWorld<T> world;
    private final Core<T> core;
    private final Store<T> store;
    private final BodyInput in;
    private final int[] flags;
    private final List<Child<T>> removedChildren = new FastList<>(0);

    /** Takes a body whose settings have been read. */
    WorldReader(GrazeWorld<T> world, Core<T> core, BodyInput in) throws IOException {
        this.world = world;
        this.core = core;
        this.in = in;
        store = core.store;
        flags = new int[in.getCount(Short.BYTES)];
    }

    void read(World.DataReader<T> data) throws IOException {
        try {
            readColliders();
            core.step.read(in);
            removeThoseWithPendingEnds();
        } catch (IllegalArgumentException | IllegalStateException refusal) {
            throw (IOException)
                    BodyInput.damaged(String.valueOf(refusal.getMessage())).initCause(refusal);
        }
        for (int id = 0; id < flags.length; id++) {
            if (flags[id] != ColliderFormat.FREE) readData(handle(id), data);
        }
        in.requireEnd();
    }

    private void readColliders() throws IOException {
        Sweeps sweeps = core.placements.sweeps();
        Shape standIn = Shape.box(0, 0);
        for (int id = 0; id < flags.length; id++) flags[id] = ColliderFormat.read(world, core, standIn, in);
        for (int id = 0; id < flags.length; id++) {
            if (flags[id] == ColliderFormat.FREE) handle(id).remove();
        }
        for (int id = 0; id < flags.length; id++) {
            if (has(id, ColliderFormat.CHILD)) readChild(handle(id));
            if (core.placements.isSwept(id) && !has(id, ColliderFormat.REMOVED)) sweeps.read(id, in);
            if (has(id, ColliderFormat.WALKER)) core.walkers().read(handle(id), in);
        }
    }

    private void readChild(Handle<T> handle) throws IOException {
        int id = in.getInt();
        Collider<T> parent = world.collider(id);
        Child<T> child = new Child<>(
                handle,
                parent,
                in.getShape(),
                Require.finite("rotation", in.getNumber()),
                Require.finite("offsetX", in.getNumber()),
                Require.finite("offsetY", in.getNumber()));
        if (has(handle.id(), ColliderFormat.REMOVED)) {
            BodyInput.require(parent != null || id == NO_PARENT, "a child's parent");
            removedChildren.add(child);
        } else {
            BodyInput.require(parent != null && !has(id, ColliderFormat.REMOVED), "a child's parent");
            core.poses()
                    .attach(
                            handle,
                            Require.present("parent", parent),
                            child.shape,
                            child.rotation,
                            child.offsetX,
                            child.offsetY);
        }
    }

    private void removeThoseWithPendingEnds() throws IOException {
        for (int id = 0; id < flags.length; id++) {
            if (!has(id, ColliderFormat.REMOVED)) continue;
            BodyInput.require(core.step.current().involves(id), "a removed collider");
            handle(id).remove();
        }
        for (Child<T> each : removedChildren) {
            RemovedState<T> last = Require.present("state", each.child.removedState());
            each.child.reinstate(
                    each.child.data(),
                    last.asChild(each.parent, each.shape, each.rotation, each.offsetX, each.offsetY));
        }
    }

    private void readData(Handle<T> handle, World.DataReader<T> reader) throws IOException {
        Frame<T> frame = core.step.current();
        T data = in.getData(reader);
        handle.reinstate(data, handle.removedState());
        boolean isReplaced = in.getFlag();
        BodyInput.require(!isReplaced || frame.involves(handle.id()), "a collider's former data");
        if (isReplaced) frame.keepSettings(handle.id());
        if (frame.formerSettings().has(handle.id())) {
            frame.formerSettings().setData(handle.id(), isReplaced ? in.getData(reader) : data);
        }
    }

    private boolean has(int id, int flag) {
        return ColliderFormat.has(flags[id], flag);
    }

    private Handle<T> handle(int id) {
        return (Handle<T>) store.handle(id);
    }
}
