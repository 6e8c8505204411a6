package dev.graze.engine.move;

import dev.graze.api.Side;
import dev.graze.api.YAxis;
import dev.graze.internal.Pool;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Normals;
import dev.graze.narrow.internal.OneWayRule;
import dev.graze.narrow.internal.Outline;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Sides;
import dev.graze.narrow.internal.Sweep;
import dev.graze.narrow.internal.WayOut;

/**
 * Sweeps a mover of any shape along one straight stretch, and chooses what stops it: the general path. Faces come
 * before corners, since a corner that is only a joint is no longer entered once the mover slides on the face beside it.
 */
final class Scan {
    /** A part's corner that the mover runs into, whose normal is chosen only if it comes first. */
    private static final class Corner {
        int moverPart;
        int obstacle;
        double time;
        double tie;
    }

    private final YAxis axis;
    private final Candidates<?> candidates;
    private final Surroundings surroundings;
    private final Traveller traveller;
    private final Body body;
    private final OneWayRule oneWayRule;
    private final Sweep sweep;
    private final Outline outline = new Outline();
    private final SunkScan sunkScan;
    private final Pool<Corner> corners = new Pool<>(Corner::new);
    private final Pool<WayOut> ways = new Pool<>(WayOut::new);
    private final Pool<WayOut> waysThen = new Pool<>(WayOut::new);
    private final Encounters ofCopy = new Encounters();
    private final Box swept = new Box();

    Scan(YAxis axis, Candidates<?> candidates, Surroundings surroundings, Traveller traveller, OneWayRule oneWayRule) {
        this.axis = axis;
        this.candidates = candidates;
        this.surroundings = surroundings;
        this.traveller = traveller;
        this.oneWayRule = oneWayRule;
        body = traveller.body;
        sweep = new Sweep(axis);
        sunkScan = new SunkScan(axis, candidates, surroundings, traveller);
    }

    SunkScan sunkScan() {
        return sunkScan;
    }

    /**
     * Fills the result and returns true. With {@code stopsIfJustInside}, it returns false instead if the mover is
     * inside something by no more than the rounding of floats, so that the caller can put it back first.
     */
    boolean run(double dx, double dy, boolean stopsIfJustInside, Encounters out) {
        if (!sweepParts(dx, dy, stopsIfJustInside, false, out)) return false;
        if (out.isSunk) {
            dropSolids(out);
            sunkScan.run(dx, dy, ways, out);
        }
        chooseCorners(dx, dy, out);
        if (out.isSunk && out.time > 0 && ways.size() > 0 && ways.get(ways.size() - 1).isBuried) {
            followSurface(ways.get(ways.size() - 1), dx, dy, out);
        }
        out.keepFirst(body.centreX(), body.centreY(), dx, dy);
        return true;
    }

    /**
     * No face reaches a buried mover, so it could go deeper under a hill. So a copy at the nearest free place is swept
     * the same way, and what blocks the copy blocks the mover for as long as that is buried.
     */
    private void followSurface(WayOut way, double dx, double dy, Encounters out) {
        double x = body.x;
        double y = body.y;
        for (int i = 0; i < out.passed.size(); i++) out.passed.get(i).keepPart();
        for (int i = 0; i < out.blocking.size(); i++) out.blocking.get(i).keepPart();
        traveller.moveTo(x + way.normalX * way.depth, y + way.normalY * way.depth);
        sweepParts(dx, dy, false, true, ofCopy);
        chooseCorners(dx, dy, ofCopy);
        double time = ofCopy.time;
        boolean isFirst = time < out.time && time * (way.normalX * dx + way.normalY * dy) < way.depth;
        if (isFirst) traveller.moveTo(x + dx * time, y + dy * time);
        isFirst = isFirst && sunkScan.findWaysOut(waysThen);
        traveller.moveTo(x, y);
        if (!isFirst) return;
        out.time = time;
        out.blocking.truncate(0);
        for (int i = 0; i < ofCopy.blocking.size(); i++) {
            Encounter surface = ofCopy.blocking.get(i);
            if (surface.time <= time + surface.tie) sunkScan.addBuried(waysThen.get(0), surface, out);
        }
    }

    private boolean sweepParts(double dx, double dy, boolean stopsIfJustInside, boolean onlyPolygons, Encounters out) {
        out.clear();
        corners.truncate(0);
        surroundings.coverPath(body, dx, dy);
        // What only touches the bounds of the stretch, as the floor does during a slide, needs no sweep.
        swept.setAlong(body, dx, dy, 0, 1, -body.tolerance(0) / 4);
        sweep.aim(dx, dy, false);
        for (int o = 0; o < surroundings.size(); o++) {
            Obstacle obstacle = surroundings.get(o);
            if (onlyPolygons && !obstacle.isSolidPolygon()) continue;
            for (int m = 0; m < traveller.partCount() && obstacle.part.meets(swept); m++) {
                if (!test(m, obstacle)) continue;
                if (stopsIfJustInside && isJustInside(obstacle)) return false;
                record(m, o, out);
            }
        }
        return true;
    }

    private boolean isJustInside(Obstacle obstacle) {
        return sweep.startedInside() && obstacle.blocks() && sweep.depth() <= body.floatError();
    }

    private boolean test(int moverPart, Obstacle obstacle) {
        return sweep.test(traveller.part(moverPart), obstacle.part, body.tolerance(obstacle.part.magnitude));
    }

    private void record(int moverPart, int index, Encounters out) {
        Obstacle obstacle = surroundings.get(index);
        if (sweep.startedInside() && obstacle.oneWay != null) return;
        int normal = obstacle.oneWay == null ? 0 : firstOneWayNormal(obstacle, obstacle.oneWay);
        if (normal < 0) return;
        if (sweep.startedInside() || !obstacle.blocks()) {
            out.isSunk |= obstacle.blocks();
            fill(moverPart, obstacle, normal, out.passed.add());
        } else if (sweep.isCorner()) {
            Corner corner = corners.add();
            corner.moverPart = moverPart;
            corner.obstacle = index;
            corner.time = sweep.time();
            corner.tie = sweep.tie();
        } else {
            fill(moverPart, obstacle, normal, out.blocking.add());
            if (sweep.time() < out.time) out.time = sweep.time();
        }
    }

    /** Returns the index of the first of the sweep's normals on which a one-way part blocks, or -1. */
    private int firstOneWayNormal(Obstacle obstacle, Side side) {
        Normals normals = sweep.normals();
        double tolerance = body.tolerance(obstacle.part.magnitude);
        for (int i = 0; i < normals.count(); i++) {
            double x = normals.x(i);
            double y = normals.y(i);
            if (oneWayRule.blocks(side, x, y)
                    && !outline.isOneWayJoint(
                            obstacle.part, x, y, side, oneWayRule, candidates.solid(body), tolerance)) {
                return i;
            }
        }
        return -1;
    }

    /** Drops the hits on solid polygons: a sunk mover may enter those through a joint, so {@link SunkScan} decides. */
    private void dropSolids(Encounters out) {
        out.time = Encounters.UNBLOCKED;
        int kept = 0;
        for (int i = 0; i < out.blocking.size(); i++) {
            Encounter encounter = out.blocking.get(i);
            if (encounter.isOnSolidPolygon) continue;
            out.time = Math.min(out.time, encounter.time);
            out.blocking.swap(kept++, i);
        }
        out.blocking.truncate(kept);
        kept = 0;
        for (int i = 0; i < corners.size(); i++) {
            if (!surroundings.get(corners.get(i).obstacle).isSolidPolygon()) corners.swap(kept++, i);
        }
        corners.truncate(kept);
    }

    /** Makes the first corners the blocking encounters, if they are earlier than all those. */
    private void chooseCorners(double dx, double dy, Encounters out) {
        double first = out.time;
        for (int i = 0; i < corners.size(); i++) first = Math.min(first, corners.get(i).time);
        for (int i = 0; i < out.blocking.size(); i++) {
            if (out.blocking.get(i).time <= first + out.blocking.get(i).tie) {
                out.time = first;
                addFaceEnds(dx, dy, out);
                return;
            }
        }
        out.time = first;
        out.blocking.truncate(0);
        addCorners(dx, dy, true, out);
        // Nothing may tunnel, even if rounding makes all of them look like joints.
        if (out.blocking.size() == 0) addCorners(dx, dy, false, out);
    }

    /** Adds the first corners that are none in the whole solid, but the end of one more face, as in a nook. */
    private void addFaceEnds(double dx, double dy, Encounters out) {
        for (int i = 0; i < corners.size(); i++) {
            Corner corner = corners.get(i);
            Obstacle obstacle = surroundings.get(corner.obstacle);
            if (corner.time > out.time + corner.tie || obstacle.oneWay != null) continue;
            test(corner.moverPart, obstacle);
            int normal = sweep.isRound() ? -1 : nextOpenNormal(corner, obstacle.part, dx, dy, 0);
            if (normal < 0
                    || out.hasNormal(sweep.normals().x(normal), sweep.normals().y(normal))) {
                continue;
            }
            if (nextOpenNormal(corner, obstacle.part, dx, dy, normal + 1) < 0) {
                fill(corner.moverPart, obstacle, normal, out.blocking.add());
            }
        }
    }

    private void addCorners(double dx, double dy, boolean wantsOpen, Encounters out) {
        for (int i = 0; i < corners.size(); i++) {
            Corner corner = corners.get(i);
            if (corner.time > out.time + corner.tie) continue;
            Obstacle obstacle = surroundings.get(corner.obstacle);
            test(corner.moverPart, obstacle);
            int normal = obstacle.oneWay != null
                    ? firstOneWayNormal(obstacle, obstacle.oneWay)
                    : wantsOpen ? nextOpenNormal(corner, obstacle.part, dx, dy, 0) : 0;
            if (normal >= 0 && (sweep.isRound() || winsCorner(normal, out.blocking))) {
                fill(corner.moverPart, obstacle, normal, out.blocking.add());
            }
        }
    }

    /** Returns the index of the first open one of the sweep's normals from an index on, or -1. */
    private int nextOpenNormal(Corner corner, Part part, double dx, double dy, int from) {
        // Two round shapes touch in one point, which nothing could hide without being hit first.
        if (sweep.isRound() && part.isRound()) return 0;
        Part moverPart = traveller.part(corner.moverPart);
        Normals normals = sweep.normals();
        for (int i = from; i < normals.count(); i++) {
            if (outline.isOpenTouch(
                    body,
                    moverPart,
                    dx * corner.time,
                    dy * corner.time,
                    part,
                    normals.x(i),
                    normals.y(i),
                    candidates.solid(body))) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Two parts may each offer another face of the same sharp corner, and taking both would stop the mover. So only the
     * best normal stays. Returns whether that is this one, and if so drops the others.
     */
    private boolean winsCorner(int normal, Pool<Encounter> chosen) {
        if (chosen.size() == 0) return true;
        double x = sweep.normals().x(normal);
        double y = sweep.normals().y(normal);
        Encounter best = chosen.get(0);
        if (Sides.areAlike(x, y, best.normalX, best.normalY)) return true;
        if (!Sides.winsTie(x, y, best.normalX, best.normalY, axis)) return false;
        chosen.truncate(0);
        return true;
    }

    private void fill(int moverPart, Obstacle obstacle, int normal, Encounter out) {
        out.setPart(obstacle.part, obstacle.response);
        out.moverPart = moverPart;
        out.time = sweep.time();
        out.tolerance = body.tolerance(obstacle.part.magnitude);
        out.tie = sweep.tie();
        out.normalX = sweep.normals().x(normal);
        out.normalY = sweep.normals().y(normal);
        out.depth = sweep.depth();
        out.startedInside = sweep.startedInside();
        out.isOnSolidPolygon = obstacle.isSolidPolygon();
        out.radiusOverCorner = sweep.isCorner() && !obstacle.part.isRound() ? traveller.part(moverPart).radius : 0;
    }
}
