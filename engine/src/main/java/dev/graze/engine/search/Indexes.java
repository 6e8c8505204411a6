package dev.graze.engine.search;

import dev.graze.engine.store.Placements;
import dev.graze.engine.store.Settings;
import dev.graze.engine.store.Store;
import dev.graze.grid.GridIndex;
import dev.graze.narrow.internal.Body;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.eclipse.collections.api.list.primitive.IntList;

/**
 * A world's incremental grids, with bounds widened by the tolerance. Statics and movers are kept apart, so that a step
 * can search the statics without paying to bring every mover up to date.
 */
public final class Indexes {
    private final Store<?> store;
    private final GridIndex statics;
    private final GridIndex movers;

    /** All layers that each index has held. A search with a mask for the level alone then never looks at a crowd. */
    private long staticLayers;

    private long moverLayers;

    /** Makes the indexes of a store. */
    public Indexes(Store<?> store, Settings settings) {
        this.store = store;
        statics = newIndex(settings);
        movers = newIndex(settings);
    }

    /** Returns the enabled statics, up to date. */
    public GridIndex statics() {
        update(statics, true);
        return statics;
    }

    /** Visits the enabled colliders whose bounds come within rounding of an area, until the visitor returns false. */
    public void searchBox(Body area, long mask, IntPredicate visitor) {
        refresh();
        double pad = margin(area);
        double minX = area.minX - pad;
        double minY = area.minY - pad;
        if (mayHave(staticLayers, statics, mask)
                && !statics.searchBox(minX, minY, area.maxX + pad, area.maxY + pad, visitor)) {
            return;
        }
        if (mayHave(moverLayers, movers, mask)) movers.searchBox(minX, minY, area.maxX + pad, area.maxY + pad, visitor);
    }

    /** Visits those along the path of some bounds. The visitor returns the share of the path that it still wants. */
    public void searchPath(Body start, double dx, double dy, long mask, IntToDoubleFunction visitor) {
        refresh();
        double pad = margin(start);
        double minX = start.minX - pad;
        double minY = start.minY - pad;
        if (mayHave(staticLayers, statics, mask)) {
            statics.searchSweep(minX, minY, start.maxX + pad, start.maxY + pad, dx, dy, visitor);
        }
        if (mayHave(moverLayers, movers, mask)) {
            movers.searchSweep(minX, minY, start.maxX + pad, start.maxY + pad, dx, dy, visitor);
        }
    }

    /** Visits those within a radius of a point. The visitor returns the radius that it still wants. */
    public void searchNear(double x, double y, double radius, long mask, IntToDoubleFunction visitor) {
        refresh();
        if (mayHave(staticLayers, statics, mask)) statics.searchNearest(x, y, radius, visitor);
        if (mayHave(moverLayers, movers, mask)) movers.searchNearest(x, y, radius, visitor);
    }

    /** Sets the position of a collider that has just searched, and so will again: it is entered at once. */
    public void place(int id, double x, double y) {
        Placements at = store.placements();
        if (!store.isEnabledMover(id)) {
            at.setPosition(id, x, y);
        } else if (x != at.x(id) || y != at.y(id)) {
            at.putPosition(id, x, y);
            store.changes().touch(id);
            enter(movers, id);
        }
    }

    /** The first of many searching threads brings both indexes up to date; clean ones are read without a lock. */
    private void refresh() {
        if (!store.changes().anyStale()) return;
        synchronized (this) {
            statics();
            update(movers, false);
        }
    }

    private void update(GridIndex index, boolean ofStatics) {
        IntList stale = store.changes().stale(ofStatics);
        if (stale.isEmpty()) return;
        for (int i = 0; i < stale.size(); i++) {
            int id = stale.get(i);
            if (store.isEnabled(id) && store.isStatic(id) == ofStatics) {
                enter(index, id);
            } else {
                index.remove(id);
            }
        }
        store.changes().clearStale(ofStatics);
    }

    /** A mask of all layers also reaches what is on none, which a renderer wants to see. */
    private static boolean mayHave(long layers, GridIndex index, long mask) {
        return index.size() > 0 && (mask == -1 || (layers & mask) != 0);
    }

    private static double margin(Body area) {
        return 2 * area.tolerance(0);
    }

    private void enter(GridIndex index, int id) {
        Placements at = store.placements();
        if (index == statics) {
            staticLayers |= store.filters().layers(id);
        } else {
            moverLayers |= store.filters().layers(id);
        }
        double margin = at.margin(id);
        index.set(id, at.minX(id) - margin, at.minY(id) - margin, at.maxX(id) + margin, at.maxY(id) + margin);
    }

    private static GridIndex newIndex(Settings settings) {
        return settings.cellSize() == Settings.AUTOMATIC ? new GridIndex() : new GridIndex(settings.cellSize());
    }
}
