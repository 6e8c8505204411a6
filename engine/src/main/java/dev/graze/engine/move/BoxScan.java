package dev.graze.engine.move;

import dev.graze.engine.search.Space;
import dev.graze.narrow.internal.Body;
import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.Sweep;

/**
 * The short cut of a {@link Scan}: it sweeps a box or a circle straight against {@link NearbyBoxes}, and lets any shape
 * through where there are none. It leaves to the general path whatever could be a joint: a start inside, and a corner
 * that is not clearly first or clearly later.
 */
final class BoxScan {
    /** In tolerances: a touch that is nearer than this to the end of a face may be on its corner. */
    private static final double DOUBT = 4;

    private final NearbyBoxes boxes;
    private final Traveller traveller;
    private final Body body;
    private final Box covered = new Box();
    private boolean isGathered;
    private boolean areBoxes;

    BoxScan(Space<?> space, Candidates<?> candidates, Traveller traveller) {
        this.traveller = traveller;
        boxes = new NearbyBoxes(space, candidates);
        body = traveller.body;
    }

    void forget() {
        isGathered = false;
    }

    /** Gathers the boxes once for several stretches within an area. */
    void prepare(double minX, double minY, double maxX, double maxY) {
        isGathered = false;
        covered.setBounds(minX, minY, maxX, maxY);
        areBoxes = boxes.gather(covered);
        isGathered = true;
    }

    /** Returns whether it is sure of a stretch, and if so fills the result. */
    boolean run(double dx, double dy, Encounters out) {
        // Half of (d - |d|) is the lesser of d and 0, without a branch that would be a coin flip.
        double left = body.minX + (dx - Math.abs(dx)) / 2;
        double top = body.minY + (dy - Math.abs(dy)) / 2;
        double right = body.maxX + (dx + Math.abs(dx)) / 2;
        double bottom = body.maxY + (dy + Math.abs(dy)) / 2;
        if (!isGathered || left < covered.minX || top < covered.minY || right > covered.maxX || bottom > covered.maxY) {
            if (Surroundings.isLongDiagonal(body, dx, dy)) return false;
            prepare(left, top, right, bottom);
        }
        if (!areBoxes) return false;
        out.clear();
        double inset = body.tolerance(0) / 4;
        double doubt = Encounters.UNBLOCKED;
        for (int box = 0; box < boxes.size(); box++) {
            // What only touches the bounds of the stretch, as the floor does during a slide, needs no sweep.
            if (boxes.minY(box) > bottom - inset
                    || boxes.maxY(box) < top + inset
                    || boxes.minX(box) > right - inset
                    || boxes.maxX(box) < left + inset) {
                continue;
            }
            double from = traveller.isBox || traveller.isCircle ? sweep(box, dx, dy, out) : -1;
            if (from < doubt) doubt = from;
        }
        if (out.blocking.size() > 1) {
            out.keepFirst(body.centreX(), body.centreY(), dx, dy);
            for (int i = 0; out.blocking.size() > 1 && i < out.blocking.size(); i++) {
                if (out.blocking.get(i).radiusOverCorner > 0) return false;
            }
        }
        if (doubt == Encounters.UNBLOCKED) return true;
        // A box's corner counts for nothing beside a face. A circle's may be a face itself.
        return out.time <= doubt && (traveller.isBox || out.time + DOUBT * out.blocking.get(0).tie < doubt);
    }

    /**
     * Adds the encounter with a box, if any. Returns the time from which it is in doubt: below 0 for a start inside.
     */
    private double sweep(int box, double dx, double dy, Encounters out) {
        double tolerance = body.tolerance(boxes.magnitude(box));
        double before = boxes.minX(box) - body.maxX;
        double after = body.minX - boxes.maxX(box);
        double above = boxes.minY(box) - body.maxY;
        double below = body.minY - boxes.maxY(box);
        double gapX = before > after ? before : after;
        double gapY = above > below ? above : below;
        boolean isApartX = gapX >= -tolerance;
        boolean isApartY = gapY >= -tolerance;
        if (!isApartX && !isApartY) return traveller.isBox ? -1 : sweepCorner(box, 0, dx, dy, out);
        // The prefilter leaves only boxes that the stretch heads for, along each axis on which they are apart.
        double speedX = Math.abs(dx);
        double speedY = Math.abs(dy);
        double least = Sweep.PARALLEL * (speedX + speedY);
        if (isApartX && (speedX <= least || gapX - speedX >= -tolerance / 2 || (before > after) != (dx > 0))) {
            return Encounters.UNBLOCKED;
        }
        if (isApartY && (speedY <= least || gapY - speedY >= -tolerance / 2 || (above > below) != (dy > 0))) {
            return Encounters.UNBLOCKED;
        }
        double timeX = gapX > tolerance ? gapX / speedX : 0;
        double timeY = gapY > tolerance ? gapY / speedY : 0;
        boolean isAlongX = timeX > timeY || !isApartY;
        double time = isAlongX ? timeX : timeY;
        // How far the bounds of the two are apart across the face then. A circle needs its centre abreast.
        double first = isAlongX ? above - dy * time : before - dx * time;
        double second = isAlongX ? below + dy * time : after + dx * time;
        double aside = first > second ? first : second;
        if (aside > DOUBT * tolerance) return Encounters.UNBLOCKED;
        if (traveller.isCircle) aside += radius();
        if (aside > DOUBT * tolerance) return sweepCorner(box, time, dx, dy, out);
        if (aside >= -DOUBT * tolerance) return time;
        double normalX = isAlongX ? -Math.signum(dx) : 0;
        add(box, time, normalX, isAlongX ? 0 : -Math.signum(dy), Math.sqrt(dx * dx + dy * dy), out);
        return Encounters.UNBLOCKED;
    }

    /** Like {@link #sweep}, for a circle whose bounds meet the box from a time on, with its centre off a corner. */
    private double sweepCorner(int box, double from, double dx, double dy, Encounters out) {
        double radius = radius();
        double tolerance = body.tolerance(boxes.magnitude(box));
        boolean isLeft = body.x + dx * from < boxes.minX(box);
        boolean isAbove = body.y + dy * from < boxes.minY(box);
        if ((!isLeft && body.x + dx * from <= boxes.maxX(box)) || (!isAbove && body.y + dy * from <= boxes.maxY(box))) {
            return from > 0 ? from : -1;
        }
        double x = body.x - (isLeft ? boxes.minX(box) : boxes.maxX(box));
        double y = body.y - (isAbove ? boxes.minY(box) : boxes.maxY(box));
        double distance = Math.sqrt(x * x + y * y);
        if (distance < radius - tolerance) return -1;
        double length = Math.sqrt(dx * dx + dy * dy);
        double ahead = -(x * dx + y * dy);
        if (ahead <= Sweep.PARALLEL * length * distance) return Encounters.UNBLOCKED;
        double aside = (x * dy - y * dx) / length;
        if (Math.abs(aside) > radius + DOUBT * tolerance) return Encounters.UNBLOCKED;
        if (Math.abs(aside) > radius - DOUBT * tolerance) return from;
        double time = 0;
        double normalX = x / distance;
        double normalY = y / distance;
        if (distance > radius + tolerance) {
            double back = Math.sqrt((radius - aside) * (radius + aside));
            time = (ahead / length - back) / length;
            normalX = (aside * dy - back * dx) / (length * radius);
            normalY = (-aside * dx - back * dy) / (length * radius);
        }
        if ((1 - time) * (normalX * dx + normalY * dy) >= -DOUBT * tolerance) {
            return time > 1 + DOUBT * tolerance / length ? Encounters.UNBLOCKED : Math.min(time, 1);
        }
        // A centre that is level with a face gets that face's normal.
        if (radius * Math.min(normalX * normalX, normalY * normalY) <= 2 * DOUBT * tolerance) return time;
        Encounter encounter = add(box, time, normalX, normalY, length, out);
        encounter.radiusOverCorner = radius;
        encounter.depth = distance < radius ? radius - distance : 0;
        return Encounters.UNBLOCKED;
    }

    private double radius() {
        return body.localBounds().maxX;
    }

    private Encounter add(int box, double time, double normalX, double normalY, double length, Encounters out) {
        Encounter encounter = out.blocking.add();
        boxes.describe(box, encounter);
        encounter.moverPart = 0;
        encounter.time = time;
        encounter.tolerance = body.tolerance(boxes.magnitude(box));
        encounter.tie = encounter.tolerance / length;
        encounter.normalX = normalX;
        encounter.normalY = normalY;
        encounter.depth = 0;
        encounter.startedInside = false;
        encounter.radiusOverCorner = 0;
        if (time < out.time) out.time = time;
        return encounter;
    }
}
