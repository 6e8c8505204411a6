package dev.graze.engine.walk;

import dev.graze.api.Move;
import dev.graze.api.MoveFilter;
import dev.graze.engine.move.Moves;
import dev.graze.engine.move.Solver;
import dev.graze.engine.move.Traveller;
import dev.graze.engine.search.Space;
import dev.graze.engine.store.Refs;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.ContactFinder;
import org.jspecify.annotations.Nullable;

/**
 * One walk: a stride, which is tried again over a step or around a corner if that gets further, and then a look
 * downwards that finds the floor and pulls the walker onto it.
 */
final class Walk<T extends @Nullable Object> {
    /** Whether a walker on a steep slope can fall is tried with a fall of this share of its height. */
    private static final double TRIAL_FALL = 0x1p-10;

    private final Refs<T> refs;
    private final Moves<T> moves;
    private final Solver<T> solver;
    private final Traveller traveller;
    private final Body body;
    private final Stride stride;
    private final Stride trial;
    private final Probe probe;
    private final Drop drop;
    private final Box reach = new Box();
    private WalkerSettings settings = new WalkerSettings(1);
    private double startX;
    private double startY;

    Walk(Space<T> space, Moves<T> moves, Refs<T> refs, ContactFinder finder) {
        this.refs = refs;
        this.moves = moves;
        solver = moves.solver();
        traveller = solver.traveller();
        body = traveller.body();
        stride = new Stride(solver);
        trial = new Stride(solver);
        probe = new Probe(body);
        drop = new Drop(space, finder);
    }

    Move<T> run(
            int id, WalkerSettings newSettings, Footing footing, double dx, double dy, @Nullable MoveFilter<T> filter) {
        moves.requireMovable(id, dx, dy);
        if (settings != newSettings) settings = newSettings;
        if (footing.dropping) {
            footing.followFloor(refs);
            drop.start(id, footing, dx);
        }
        solver.start(id, filter, footing.dropping ? drop : null);
        prepare(dx, dy);
        boolean rises = dy * settings.up > 0;
        boolean wasOnFloor = !rises && !footing.dropping && wasOnFloor(footing);
        startX = body.x;
        startY = body.y;

        strideFromStart(dx, dy);
        boolean isGrounded = !rises && (wasOnFloor || stride.metFloor);
        if (isGrounded && stride.wall.isSet && settings.stepHeight > 0 && !stride.wasStopped) tryStep(dx, dy);
        if (rises && stride.ceiling.isSet && settings.cornerNudge > 0 && !stride.wasStopped) tryNudge(dx, dy);
        boolean standsOrFalls = stride.wantedY * settings.up <= 0 || (rises && stride.metFloor);
        double climbed = Math.max(0, (body.y - startY) * settings.up);
        boolean onFloor = standsOrFalls && findFloor(isGrounded ? settings.snapFor(dx) + climbed : 0);

        Move<T> move = moves.finish(id, stride.wantedX, onFloor && !rises ? 0 : stride.wantedY);
        footing.standOn(onFloor ? refs.of(probe.floor) : Refs.NONE, probe.normalX, probe.normalY);
        footing.wallDirection = stride.wallDirection;
        footing.onCeiling = stride.ceiling.isSet;
        footing.dropping &= !onFloor && !rises && drop.isUnfinished(body, settings.up);
        footing.x = body.x;
        footing.y = body.y;
        footing.afterWalk();
        return move;
    }

    /** One search serves all the legs of an ordinary walk. Any that goes further searches again. */
    private void prepare(double dx, double dy) {
        double size = body.maxX - body.minX + (body.maxY - body.minY);
        double run = Math.abs(dx);
        if (run + Math.abs(dy) > size) return;
        reach.setAlong(body, dx, dy, 0, 1, 2 * Traveller.slop(body));
        reach.minY -= run * (1 + 1 / 16.0);
        reach.maxY += run * (1 + 1 / 16.0);
        solver.prepare(reach);
    }

    private boolean wasOnFloor(Footing footing) {
        if (footing.x == body.x && footing.y == body.y) return footing.onFloor(refs);
        double y = body.y;
        lookDown(0);
        if (body.y * settings.up < y * settings.up) traveller.moveTo(body.x, y);
        return probe.floor != Stride.NOTHING;
    }

    private void strideFromStart(double dx, double dy) {
        solver.restart(startX, startY);
        stride.start(settings, dx, dy);
        solver.travel(stride, 0, 1);
    }

    /** Goes up from the wall, on, and down again, and keeps that if it ends further on and on a floor. */
    private void tryStep(double dx, double dy) {
        Setback wall = stride.wall;
        double time = wall.time;
        double wantedX = wall.wantedX;
        double plainX = body.x;
        goBackTo(wall);
        double feetY = feetY();
        double baseY = body.y;
        straight(0, settings.stepHeight * settings.up, feetY, time);
        double rest = Math.abs(wantedX) * (1 - time);
        double foothold = 2 * touch();
        stride.start(settings, Math.copySign(Math.max(rest, foothold), wantedX), 0);
        solver.travel(stride, time, 1);
        boolean getsFurther = (body.x - plainX) * Math.signum(wantedX) > 4 * solver.tolerance();
        straight(0, baseY - body.y - settings.up * (settings.snapFor(dx) + touch()), feetY, 1);
        if (!getsFurther || probe.floor == Stride.NOTHING || rolledOverHighEdge(feetY)) {
            strideFromStart(dx, dy);
        } else if (rest < foothold && time > 0) {
            // It only just reaches the step, and floats could take so small a foothold away: the next walk climbs.
            strideFromStart(dx, dy);
            stride.wantedX = wantedX;
            stride.wallDirection = 0;
        } else if (stride.wantedX != 0) {
            stride.wantedX = wantedX;
        }
    }

    /** A round foot that is lifted by the step height would get over edges that are higher than that. */
    private boolean rolledOverHighEdge(double feetY) {
        double edgeY = Double.isNaN(stride.edgeY) ? probe.edgeY : stride.edgeY;
        return (edgeY - feetY) * settings.up > settings.stepHeight + touch();
    }

    /** Shifts the walker clear of the ceiling's nearer end, and keeps that if the rest of the rise is then free. */
    private void tryNudge(double dx, double dy) {
        Setback ceiling = stride.ceiling;
        double toLeft = ceiling.minX - (body.maxX + (ceiling.x - body.x));
        double toRight = ceiling.maxX - (body.minX + (ceiling.x - body.x));
        double shift = -toLeft <= toRight ? toLeft : toRight;
        if (Math.abs(shift) > settings.cornerNudge + touch()) return;
        double time = ceiling.time;
        double wantedX = ceiling.wantedX;
        goBackTo(ceiling);
        straight(shift, 0, feetY(), time);
        if (!probe.wasBlocked) {
            stride.start(settings, wantedX * (1 - time), dy * (1 - time));
            solver.travel(stride, time, 1);
        }
        if (probe.wasBlocked || (stride.ceiling.isSet && stride.ceiling.time == 0)) {
            strideFromStart(dx, dy);
        } else {
            if (stride.wantedX != 0) stride.wantedX = wantedX;
            if (stride.wantedY != 0) stride.wantedY = dy;
        }
    }

    private void goBackTo(Setback setback) {
        traveller.moveTo(setback.x, setback.y);
        solver.log().dropAfter(setback.time);
    }

    /** Returns whether there is a floor within a distance, and if so stands on it. The probe then describes it. */
    private boolean findFloor(double distance) {
        double x = body.x;
        double y = body.y;
        int hits = solver.log().size();
        lookDown(distance);
        boolean isFurtherDown = Math.abs(body.y - y) > touch();
        if (probe.floor != Stride.NOTHING && isFurtherDown) return true;
        if (probe.floor == Stride.NOTHING && probe.wasBlocked && !isFurtherDown) tryToFall();
        // Merely ending in touch is no hit.
        solver.log().truncate(hits);
        if (body.x != x || body.y != y) traveller.moveTo(x, y);
        return probe.floor != Stride.NOTHING;
    }

    private void tryToFall() {
        trial.start(settings, 0, -settings.up * TRIAL_FALL * (body.maxY - body.minY));
        double y = body.y;
        solver.travel(trial, 1, 1);
        if ((trial.wedgedOn == Stride.NOTHING && !trial.metFloor) || Math.abs(body.y - y) > touch()) return;
        probe.floor = trial.metFloor ? trial.floor : trial.wedgedOn;
        probe.normalX = 0;
        probe.normalY = settings.up;
    }

    private void lookDown(double distance) {
        straight(0, -settings.up * (distance + touch()), Probe.WHERE_IT_STOPS, 1);
    }

    private void straight(double dx, double dy, double feetY, double time) {
        probe.start(settings, feetY, dx, dy);
        solver.travel(probe, time, time);
    }

    /** A look must go a few tolerances beyond a surface to meet it, whatever the size of what that belongs to. */
    private double touch() {
        return Math.max(Traveller.slop(body), 4 * solver.tolerance());
    }

    private double feetY() {
        return settings.feetY(body);
    }
}
