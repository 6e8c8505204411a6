package dev.graze.engine.walk;

import dev.graze.engine.move.Solver;
import dev.graze.narrow.internal.Body;

/**
 * Shifts a walker that would clip a corner clear of it, and lets it go on: past a ceiling, onto or under a ledge, and
 * into a doorway. One that returns false leaves the mover and the log anywhere, and the caller starts over.
 */
final class Nudges {
    /** The cosine of an eighth of a turn: a wish that goes as much into a wall as along it. */
    static final double HALF_WAY = Math.sqrt(0.5);

    private static final double NO_WAY = Double.POSITIVE_INFINITY;

    /** What blocks the walker, and how a way round it is judged. Mutable. */
    private static final class Corner {
        Stride.Blockage at = new Stride.Blockage();

        /** The unit vector along which it is blocked. */
        double aheadX;

        double aheadY;
        double mostShift;

        /** A surface whose normal faces the walker this much or more is still the obstacle, and not its end. */
        double facing;

        void set(Stride.Blockage blockage, double x, double y, double newMostShift, double newFacing) {
            if (at != blockage) at = blockage;
            aheadX = x;
            aheadY = y;
            mostShift = newMostShift;
            facing = newFacing;
        }
    }

    private final Solver<?> solver;
    private final Body body;
    private final Legs legs;
    private final Landing landing = new Landing();
    private final Corner corner = new Corner();
    private final Stride level = new Stride();

    Nudges(Solver<?> solver, Legs legs) {
        this.solver = solver;
        this.legs = legs;
        body = solver.body();
    }

    /** Shifts it sideways, and returns whether the rest of the rise then goes on. */
    boolean pastCeiling(WalkerSettings settings, Stride.Blockage ceiling, double rise, Stride out) {
        corner.set(ceiling, settings.upX, settings.upY, settings.cornerNudge, settings.leastRise());
        if (!shift(settings, corner, settings.x(-1, 0), settings.y(-1, 0), true)) return false;
        if (runsBackUnder(settings, ceiling)) return false;
        double time = ceiling.time;
        legs.stride(settings, ceiling.run * (1 - time), rise * (1 - time), time, Legs.NO_STEP, out);
        if (out.run != 0) out.run = ceiling.run;
        if (out.rise != 0) out.rise = rise;
        return !(out.atCeiling.isSet && out.atCeiling.time == 0);
    }

    /** Shifts it up or down, and returns whether the rest of the run then goes on. The rest of the rise comes last. */
    boolean pastWall(WalkerSettings settings, Stride.Blockage wall, Stride out) {
        double ahead = Math.signum(wall.run);
        double steepest = Math.sqrt(1 - settings.leastRise() * settings.leastRise());
        corner.set(wall, settings.x(ahead, 0), settings.y(ahead, 0), settings.ledgeNudge, steepest);
        if (!shift(settings, corner, settings.upX, settings.upY, true)) return false;
        double rest = Math.max(Math.abs(wall.run) * (1 - wall.time), Legs.foothold(solver));
        legs.stride(settings, ahead * rest, 0, wall.time, Legs.NO_STEP, level);
        if (level.atWall.isSet && level.atWall.time == 0) return false;
        legs.stride(settings, 0, level.wasStopped ? 0 : wall.rise * (1 - wall.time), 1, Legs.NO_STEP, out);
        out.run = level.run != 0 ? Math.copySign(wall.run, level.run) : 0;
        if (out.rise != 0) out.rise = Math.copySign(wall.rise, out.rise);
        out.wall.set(level.wall);
        return true;
    }

    /**
     * Shifts a top-down walker along a wall, and returns whether it is then past that wall's end. It is shifted against
     * its wish of (dx, dy) only if that goes more into the wall than along it.
     */
    boolean intoDoorway(WalkerSettings settings, Stride.Blockage wall, double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        // At a corner, the normal of a round walker says nothing of the wall.
        double aheadX = wall.radius > 0 ? dx / length : -wall.normalX;
        double aheadY = wall.radius > 0 ? dy / length : -wall.normalY;
        corner.set(wall, aheadX, aheadY, settings.cornerNudge, HALF_WAY);
        double along = (aheadX * dy - aheadY * dx) / length;
        double side = along < 0 ? -1 : 1;
        boolean eitherWay = Math.abs(along) < HALF_WAY - Facing.SAME_SLOPE;
        if (!shift(settings, corner, -aheadY * side, aheadX * side, eitherWay)) return false;
        double x = body.x;
        double y = body.y;
        double foothold = Legs.foothold(solver);
        legs.probeBy(settings, aheadX * foothold, aheadY * foothold, wall.time, landing);
        // It keeps that foothold only if its wish slants back, and would meet the very corner again.
        if ((x - wall.x) * dx + (y - wall.y) * dy >= 0) solver.moveTo(x, y);
        return !landing.isBlocked;
    }

    /**
     * A square shoulder that was shifted against its run lies corner on corner with the ceiling. This decides that tie
     * for the ceiling, whichever way is up.
     */
    private boolean runsBackUnder(WalkerSettings settings, Stride.Blockage ceiling) {
        double x = body.x;
        double y = body.y;
        if (settings.across(x - ceiling.x, y - ceiling.y) * ceiling.run >= 0) return false;
        int hits = solver.log().size();
        double foothold = Legs.foothold(solver);
        legs.probe(settings, Math.copySign(foothold, ceiling.run), 0, ceiling.time, Legs.NO_STEP, landing);
        legs.probe(settings, 0, foothold, ceiling.time, Legs.NO_STEP, landing);
        solver.log().truncate(hits);
        solver.moveTo(x, y);
        return landing.isBlocked && settings.isCeiling(landing.normalX, landing.normalY);
    }

    /** Takes the walker clear of the obstacle's nearer end, along a unit vector or, if it may, against it. */
    private boolean shift(WalkerSettings settings, Corner blocked, double sideX, double sideY, boolean eitherWay) {
        double forth = shiftToClear(settings, blocked, sideX, sideY);
        double back = eitherWay ? shiftToClear(settings, blocked, -sideX, -sideY) : NO_WAY;
        if (Math.min(forth, back) > blocked.mostShift + Legs.touch(solver)) return false;
        blocked.at.goBack(solver, settings);
        double shift = forth <= back + solver.tolerance() ? forth : -back;
        legs.probeBy(settings, sideX * shift, sideY * shift, blocked.at.time, landing);
        return !landing.isBlocked;
    }

    /**
     * Returns how far to one side the walker must go to pass the obstacle. It finds the obstacle's end by going round
     * it and coming back against it, since the ends of its parts may be mere joints.
     */
    private double shiftToClear(WalkerSettings settings, Corner blocked, double sideX, double sideY) {
        Stride.Blockage start = blocked.at;
        start.goBack(solver, settings);
        double touch = Legs.touch(solver);
        double aside = blocked.mostShift + touch;
        legs.probeBy(settings, sideX * aside, sideY * aside, 1, landing);
        double past = start.radius + 4 * touch;
        legs.probeBy(settings, blocked.aheadX * past, blocked.aheadY * past, 1, landing);
        if (landing.isBlocked) return NO_WAY;
        aside = (body.x - start.x) * sideX + (body.y - start.y) * sideY;
        legs.probeBy(settings, -sideX * aside, -sideY * aside, 1, landing);
        double facing = -(landing.normalX * blocked.aheadX + landing.normalY * blocked.aheadY);
        if (!landing.isBlocked || facing >= blocked.facing) return NO_WAY;
        return Math.abs((body.x - start.x) * sideX + (body.y - start.y) * sideY);
    }
}
