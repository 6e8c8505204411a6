package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Region;
import dev.graze.api.Response;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import java.util.List;
import java.util.function.Function;

/** A hit that a world gave, with the id that its collider has in the game. */
record SeenHit(
        int id,
        double time,
        double x,
        double y,
        double pointX,
        double pointY,
        double normalX,
        double normalY,
        Side side,
        Region region,
        boolean startedInside,
        int column,
        int row,
        int tag,
        Response response) {
    static SeenHit of(Hit<?> h, int id) {
        return new SeenHit(
                id,
                h.time(),
                h.x(),
                h.y(),
                h.pointX(),
                h.pointY(),
                h.normalX(),
                h.normalY(),
                h.side(),
                h.region(),
                h.startedInside(),
                h.tileColumn(),
                h.tileRow(),
                h.tileTag(),
                h.response());
    }

    static List<SeenHit> allOf(List<Hit<Integer>> hits, Function<Collider<Integer>, Integer> id) {
        return hits.stream().map(hit -> of(hit, id.apply(hit.other()))).toList();
    }

    boolean blocks() {
        return response != Response.CROSS;
    }

    /**
     * Checks that a mover at this hit's place does touch the obstacle there, on the side that the hit gives.
     *
     * @param isOfPart false if the mover is in a solid of many parts, whose open faces give the normal
     * @param isWalkersFloor whether the normal is that of a floor to a walker, for whom a one-way top blocks there
     */
    void check(Body mover, Body other, double slack, Compass compass, boolean isOfPart, boolean isWalkersFloor) {
        require(time >= 0 && time <= 1, "a hit's time is from 0 to 1", this);
        require(compass.fits(side, normalX, normalY), "a side follows from a unit normal", this, mover, other);
        require(tag == other.tagAt(column, row), "a hit has its tile's tag", this, other);
        Side only = other.sideAt(column, row);
        boolean obeysOneWay =
                only == null || ((side == only || (only == Side.TOP && isWalkersFloor)) && !startedInside);
        require(obeysOneWay, "a one-way collider is hit only from outside, on its side", this, mover, other);
        Way place = Way.at(mover, x, y);
        boolean touches = false;
        for (Way.Parts parts : place.nearParts(other)) {
            if (parts.other().column != column || parts.other().row != row) continue;
            double gap = place.gap(other, parts);
            double along = place.gapAlong(other, parts, normalX, normalY);
            boolean leadsOut = Math.abs(along - gap) <= slack && (startedInside ? gap < 0 : gap >= -slack);
            touches |= gap <= slack && (leadsOut || !isOfPart);
        }
        require(touches, "a hit is on a part of its collider, and its normal leads out of that", this, mover, other);
        Body there = mover.copy();
        there.place(x, y);
        Way point = Way.at(new Body(Shape.circle(0), pointX, pointY));
        require(
                point.gap(other) <= slack && point.gap(there) <= 2 * slack,
                "a hit's point is on both",
                this,
                there,
                other);
    }
}
