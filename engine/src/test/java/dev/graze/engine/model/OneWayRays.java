package dev.graze.engine.model;

import dev.graze.api.Side;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** Whether a ray, at any angle, arrives at a one-way collider on the side that blocks. */
final class OneWayRays {
    private OneWayRays() {}

    /** Left in doubt: a ray that passes a corner, or that starts or ends on an outline, and capsules. */
    static Verdict hits(Way ray, Body body, Compass compass) {
        double x = ray.x() - body.x;
        double y = ray.y() - body.y;
        LineSegment path = new LineSegment(x, y, x + ray.dx(), y + ray.dy());
        Verdict verdict = Verdict.NO;
        for (Way.Parts parts : ray.nearParts(body)) {
            Convex part = parts.other();
            if (ray.gap(body, parts) > ray.slack(body)) continue;
            double doubt = 4 * ray.slack(body);
            boolean endsOnIt = Math.abs(ray.placeAt(0).gap(body, parts)) <= doubt
                    || Math.abs(ray.placeAt(1).gap(body, parts)) <= doubt;
            if (endsOnIt || (part.radius > 0 && part.cornerCount() > 1)) {
                verdict = verdict.or(Verdict.EITHER);
            } else if (ray.placeAt(0).gap(body, parts) > 0) {
                verdict = verdict.or(
                        part.radius > 0
                                ? hitsCircle(path, part, body, doubt, compass)
                                : hitsEdge(path, part, body, doubt, compass));
            }
        }
        return verdict;
    }

    private static Verdict hitsEdge(LineSegment path, Convex part, Body body, double doubt, Compass compass) {
        Verdict verdict = Verdict.NO;
        for (int i = 0, last = part.cornerCount() - 1; i < part.cornerCount(); last = i++) {
            LineSegment edge = new LineSegment(part.x(last), part.y(last), part.x(i), part.y(i));
            if (path.distance(edge.p1) <= doubt) return Verdict.EITHER;
            double normalX = (edge.p1.y - edge.p0.y) / edge.getLength();
            double normalY = (edge.p0.x - edge.p1.x) / edge.getLength();
            boolean isFacing = normalX * (path.p1.x - path.p0.x) + normalY * (path.p1.y - path.p0.y) < 0;
            if (isFacing && path.intersection(edge) != null) {
                verdict = isOnSide(normalX, normalY, body.sideOf(part), 1e-6, compass);
            }
        }
        return verdict;
    }

    private static Verdict hitsCircle(LineSegment path, Convex part, Body body, double doubt, Compass compass) {
        Coordinate centre = new Coordinate(part.x(0), part.y(0));
        double aside = path.distancePerpendicular(centre);
        if (aside >= part.radius - doubt) return Verdict.EITHER;
        double back = Math.sqrt(part.radius * part.radius - aside * aside) / path.getLength();
        Coordinate entry = path.pointAlong(path.projectionFactor(centre) - back);
        double normalX = (entry.x - centre.x) / part.radius;
        double normalY = (entry.y - centre.y) / part.radius;
        Verdict isOnSide = isOnSide(normalX, normalY, body.sideOf(part), Math.sqrt(doubt) + 1e-6, compass);
        // Among tiles, the surface of another may go on from there.
        return body.isConvex() ? isOnSide : isOnSide.and(Verdict.EITHER);
    }

    private static Verdict isOnSide(double normalX, double normalY, Side side, double doubt, Compass compass) {
        if (Math.abs(Math.abs(normalX) - Math.abs(normalY)) <= doubt) return Verdict.EITHER;
        return Verdict.of(compass.fits(side, normalX, normalY));
    }
}
