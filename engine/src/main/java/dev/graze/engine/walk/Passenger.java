package dev.graze.engine.walk;

/** A walker that one step of a platform has come near, where it was before that step, and its part in it. Mutable. */
final class Passenger {
    int id;
    double x;
    double y;

    /** Whether a shove has been listed for it, whether one is still to come, and whether it has had its turn. */
    boolean isEnlisted;

    boolean isWaiting;
    boolean hasMoved;

    /** Whether a shove could not get it clear of its pusher. */
    boolean isCaught;

    /** Whether a turning platform has found it neither on it, in it nor in its way. */
    boolean wasClear;

    /** How far earlier steps of the same move have carried it. */
    double carriedX;

    double carriedY;

    /** How far ahead it was, in the direction of the move. */
    double lead;

    /** Where the shoves have left it, before it was known whether the other walkers would make room. */
    double goalX;

    double goalY;

    static int leadersFirst(Passenger one, Passenger other) {
        return one.lead != other.lead ? Double.compare(other.lead, one.lead) : Integer.compare(one.id, other.id);
    }
}
