package dev.graze.engine.move;

import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Normals;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.Sweep;

/**
 * Sweeps the mover along one straight stretch, and chooses what stops it. Faces come before corners: a corner that is
 * only a seam is no longer entered once the mover slides on the face beside it.
 */
final class Scan {
    static final double UNBLOCKED = Double.POSITIVE_INFINITY;

    private final YAxis axis;
    private final Surroundings<?> surroundings;
    private final Traveller traveller;
    private final Sweep sweep;
    private final SeamTest seamTest;
    private final Pool<Encounter> encounters = new Pool<>(Encounter::new);
    private final Box swept = new Box();
    private double dx;
    private double dy;
    private double time;

    Scan(YAxis axis, Surroundings<?> surroundings, Traveller traveller, SeamTest seamTest) {
        this.axis = axis;
        this.surroundings = surroundings;
        this.traveller = traveller;
        this.seamTest = seamTest;
        sweep = new Sweep(axis);
    }

    void run(double newDx, double newDy) {
        dx = newDx;
        dy = newDy;
        time = UNBLOCKED;
        encounters.truncate(0);
        surroundings.coverPath(traveller.body(), dx, dy);
        if (surroundings.size() == 0) return;
        // What only touches the bounds of the stretch, as the floor does during a slide, needs no sweep.
        swept.setAlong(traveller.body(), dx, dy, 0, 1, -traveller.body().tolerance(0) / 4);
        boolean isAimed = false;
        for (int o = 0; o < surroundings.size(); o++) {
            if (!surroundings.get(o).part.meets(swept)) continue;
            if (!isAimed) sweep.aim(dx, dy, false);
            isAimed = true;
            for (int m = 0; m < traveller.partCount(); m++) {
                if (test(m, o)) record(m, o);
            }
        }
    }

    /** Returns the share of the stretch before it is blocked, or {@link #UNBLOCKED}. */
    double time() {
        return time;
    }

    int size() {
        return encounters.size();
    }

    Encounter get(int index) {
        return encounters.get(index);
    }

    /** Marks the encounters to respond to. The mover must still be at the start of the stretch. */
    void choose() {
        boolean any = false;
        for (int i = 0; i < size(); i++) {
            Encounter encounter = get(i);
            encounter.chosen = isFirst(encounter) && !encounter.isCorner;
            any |= encounter.chosen;
        }
        if (any) return;
        for (int i = 0; i < size(); i++) {
            Encounter encounter = get(i);
            encounter.chosen = isFirst(encounter) && takeOpenNormal(encounter);
            any |= encounter.chosen;
        }
        // With nothing but seams, as between stacked one-way tiles, they must block all the same.
        for (int i = 0; i < size() && !any; i++) get(i).chosen = isFirst(get(i));
    }

    /** Returns whether a chosen encounter is the one to list: of a collider's equal faces, that nearest the mover. */
    boolean speaksForCollider(int index, double centreX, double centreY) {
        Encounter encounter = get(index);
        Part part = surroundings.get(encounter.obstacle).part;
        for (int i = Math.max(0, index - 1); i <= Math.min(size() - 1, index + 1); i++) {
            Encounter other = get(i);
            Part its = surroundings.get(other.obstacle).part;
            if (i != index
                    && other.chosen
                    && its.owner == part.owner
                    && other.isLike(encounter)
                    && its.isNearerThan(part, centreX, centreY)) {
                return false;
            }
        }
        return true;
    }

    private boolean isFirst(Encounter encounter) {
        return encounter.blocks && encounter.time <= time + encounter.tie;
    }

    private boolean test(int moverPart, int obstacle) {
        Part part = surroundings.get(obstacle).part;
        return sweep.test(traveller.part(moverPart), part, traveller.body().tolerance(part.magnitude));
    }

    private void record(int moverPart, int index) {
        Obstacle obstacle = surroundings.get(index);
        Normals normals = sweep.normals();
        int normal = 0;
        while (normal < normals.count() && !mayUse(obstacle, normals, normal)) normal++;
        if (normal == normals.count()) return;
        Encounter encounter = encounters.add();
        encounter.moverPart = moverPart;
        encounter.obstacle = index;
        encounter.time = sweep.time();
        encounter.tie = sweep.tie();
        encounter.normalX = normals.x(normal);
        encounter.normalY = normals.y(normal);
        encounter.depth = sweep.depth();
        encounter.startedInside = sweep.startedInside();
        encounter.isCorner = sweep.isCorner() && !encounter.startedInside;
        encounter.blocks = obstacle.blocks() && sweep.enters() && !(encounter.startedInside && obstacle.oneWay != null);
        encounter.chosen = false;
        if (encounter.blocks && encounter.time < time) time = encounter.time;
    }

    /** Gives a corner the first of its normals that is no seam, and returns whether it has one. */
    private boolean takeOpenNormal(Encounter corner) {
        test(corner.moverPart, corner.obstacle);
        Obstacle obstacle = surroundings.get(corner.obstacle);
        Part moverPart = traveller.part(corner.moverPart);
        Normals normals = sweep.normals();
        for (int i = 0; i < normals.count(); i++) {
            if (mayUse(obstacle, normals, i)
                    && !seamTest.isSeam(
                            moverPart, dx * corner.time, dy * corner.time, obstacle, normals.x(i), normals.y(i))) {
                corner.normalX = normals.x(i);
                corner.normalY = normals.y(i);
                return true;
            }
        }
        return false;
    }

    private boolean mayUse(Obstacle obstacle, Normals normals, int index) {
        Side oneWay = obstacle.oneWay;
        return oneWay == null || Sides.ofNormal(normals.x(index), normals.y(index), axis) == oneWay;
    }
}
