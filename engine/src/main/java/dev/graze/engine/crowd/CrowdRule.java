package dev.graze.engine.crowd;

import dev.graze.engine.state.Hash;

/**
 * How a member's <em>wish</em>, the displacement that the game asks for, and the pushes on it make the move that it
 * tries.
 */
final class CrowdRule {

    /** A member stops at this push against it, in radii. */
    private static final double STOPPING_PUSH = 0.04;

    /** A fast member stops only at this share of its wish, or it would stop and start in turns. */
    private static final double STOPPING_SHARE = 0.2;

    /** A member is jostled if its hard pushes add up to more radii than this, mostly cancel, and lie in one line. */
    private static final double SQUEEZED = 0.3;

    /** Above this {@linkplain PushSums#alignment alignment}, pushes lie in one line. */
    private static final double IN_LINE = 0.75;

    /** How far it is jostled along each axis, at most, in radii. */
    private static final double JOSTLE = 0.25;

    private CrowdRule() {}

    static void apply(Members members, int member, PushSums sums, Wishes wishes) {
        double radius = members.radius(member);
        double x = sums.get(member, PushSums.X);
        double y = sums.get(member, PushSums.Y);
        double load = sums.load(member);
        if (load > SQUEEZED && 4 * (x * x + y * y) < load * load && sums.alignment(member) > IN_LINE) {
            // Members in one line, as a pile leaves them along a wall, push only along it and would never spread out.
            long noise = Hash.add(Hash.add(0, members.id(member)), Double.doubleToLongBits(load));
            x += (int) noise * (JOSTLE / Integer.MAX_VALUE);
            y += (int) (noise >> Integer.SIZE) * (JOSTLE / Integer.MAX_VALUE);
        }
        // Many neighbours on one side must not throw it further than its radius.
        double scale = x * x + y * y > 1 ? radius / Math.sqrt(x * x + y * y) : radius;
        double kept = keptShare(sums.get(member, PushSums.AGAINST), members.speed(member) * members.perRadius(member));
        int wish = members.wish(member);
        wishes.setGoal(wish, kept * wishes.goalX(wish) + scale * x, kept * wishes.goalY(wish) + scale * y);
    }

    /** Returns the share of its wish that a member keeps, given the push against it and that wish, in radii. */
    private static double keptShare(double against, double speed) {
        double ofSpeed = speed * STOPPING_SHARE;
        double stopping = ofSpeed > STOPPING_PUSH ? ofSpeed : STOPPING_PUSH;
        double kept = 1 - against / stopping;
        // The square of it, or 0 below 0. A curve that flattens out lets those who have all but stopped come to rest.
        return kept * (kept + Math.abs(kept)) / 2;
    }
}
