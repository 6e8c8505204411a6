package dev.graze.engine.search;

import dev.graze.api.Side;
import dev.graze.engine.store.Placements;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.PartCursor;
import dev.graze.narrow.internal.Solid;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * All of a world's colliders that block one mover or query, as one solid, by id. It searches only when it is opened,
 * and keeps the ids that it finds for the areas near that one. For one thread.
 */
public final class WorldSolid implements Solid {
    private final Space<?> space;
    private final Placements at;
    private final IntPredicate blocks;
    private final Nearby nearby;
    private final PartCursor parts = new PartCursor();
    private final Body body = new Body();
    private final Body searched = new Body();
    private final Box area = new Box();
    private @Nullable WorldSolid twin;
    private long mask;
    private double padding;
    private boolean isSearched;
    private int count;
    private int next;
    private boolean hasBody;
    private boolean hasMixedSides;
    private @Nullable Side oneWay;

    /** Makes the solid of those colliders in a space that pass a test. */
    public WorldSolid(Space<?> space, IntPredicate blocks) {
        this.space = space;
        this.blocks = blocks;
        at = space.store().placements();
        nearby = new Nearby(space.indexes());
    }

    /** Starts afresh with the colliders on some layers, for areas that will lie about a distance apart. */
    public void start(long newMask, double newPadding) {
        mask = newMask;
        padding = newPadding;
        isSearched = false;
        if (twin != null) twin.start(mask, padding);
    }

    @Override
    public void open(Box newArea) {
        open(newArea, null);
    }

    @Override
    public void openOneWay(Box newArea, Side side) {
        open(newArea, side);
    }

    @Override
    public boolean next() {
        while (!hasBody || !nextPart()) {
            do {
                if (next == count) return false;
            } while (!load(nearby.id(next++)));
            hasBody = true;
        }
        return true;
    }

    @Override
    public Part part() {
        return parts.part();
    }

    @Override
    public boolean isOfMover() {
        return !space.store().isStatic(body.id);
    }

    @Override
    public void widen(Part copy) {
        parts.widen(copy);
    }

    @Override
    public boolean isHiddenByTile(double normalX, double normalY) {
        return parts.isHiddenByTile(normalX, normalY);
    }

    @Override
    public WorldSolid twin() {
        if (twin == null) {
            twin = new WorldSolid(space, blocks);
            twin.start(mask, padding);
        }
        return twin;
    }

    private void open(Box newArea, @Nullable Side side) {
        area.setAround(newArea, 0);
        oneWay = side;
        next = 0;
        hasBody = false;
        if (isSearched && searched.covers(area)) return;
        double left = area.minX - padding;
        double top = area.minY - padding;
        isSearched = false;
        searched.setBox(left, top, left, top, area.maxX + padding, area.maxY + padding);
        count = nearby.find(searched, mask, -1);
        isSearched = true;
    }

    private boolean nextPart() {
        while (parts.next()) {
            if (!hasMixedSides || space.store().solidity().oneWay(parts.part()) == oneWay) return true;
        }
        return false;
    }

    private boolean load(int id) {
        if (at.minX(id) > area.maxX || at.maxX(id) < area.minX || at.minY(id) > area.maxY || at.maxY(id) < area.minY) {
            return false;
        }
        hasMixedSides = at.isTiles(id) && space.tileLayers().grid(id).hasOneWayTiles();
        if ((!hasMixedSides && space.store().solidity().oneWay(id) != oneWay) || !blocks.test(id)) return false;
        parts.of(space.bodies().load(id, body)).open(area);
        return true;
    }
}
