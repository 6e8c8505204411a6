package dev.graze.engine.store;

import dev.graze.api.internal.Require;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.state.Pages;
import dev.graze.internal.IdSet;
import java.io.IOException;

/**
 * Where each swept collider's <em>sweep</em> starts: the straight path to its position, along which the next step looks
 * for contacts. {@code starts} is empty until a collider has been swept.
 */
public final class Sweeps {
    private final Placements at;
    private final Changes changes;
    private final Points starts;

    Sweeps(Placements at, Changes changes) {
        this.at = at;
        this.changes = changes;
        starts = new Points(changes);
    }

    /** Makes a collider swept from where it is, or not. */
    public void setSwept(int id, boolean swept) {
        if (swept == at.isSwept(id)) return;
        starts.reserve(at.capacity());
        at.markAs(id, ShapeKind.SWEPT, swept);
        at.restartSweep(id);
        changes.wake(id);
    }

    /** Makes the sweeps of some colliders start where they are now. Those that are not swept are skipped. */
    public void restartAll(IdSet ids) {
        if (!at.hasSwept()) return;
        for (int id = ids.first(); id != IdSet.END; id = ids.next(id)) at.restartSweep(id);
    }

    /** Writes the start of a swept collider. */
    public void write(int id, BodyOutput out) throws IOException {
        out.putNumbers(starts.x(id), starts.y(id));
    }

    /** Reads the start of a swept collider. */
    public void read(int id, BodyInput in) throws IOException {
        starts.set(id, Require.coordinate("x", in.getNumber()), Require.coordinate("y", in.getNumber()));
        starts.markDirty(id);
    }

    double startX(int id) {
        return starts.x(id);
    }

    double startY(int id) {
        return starts.y(id);
    }

    void setStart(int id, double x, double y) {
        if (!starts.set(id, x, y)) return;
        starts.markDirty(id);
        changes.wake(id);
    }

    void save(Pages.Table<double[]> table) {
        starts.save(table);
    }

    void restore(Pages.Table<double[]> table) {
        starts.restore(table);
    }
}
