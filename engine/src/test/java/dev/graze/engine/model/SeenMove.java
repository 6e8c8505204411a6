package dev.graze.engine.model;

import dev.graze.api.Collider;
import dev.graze.api.Move;
import java.util.List;
import java.util.function.Function;

/** A move that a world gave. */
record SeenMove(double x, double y, double deflectedDx, double deflectedDy, List<SeenHit> hits) {
    static SeenMove of(Move<Integer> move, Function<Collider<Integer>, Integer> id) {
        return new SeenMove(move.x(), move.y(), move.deflectedDx(), move.deflectedDy(), SeenHit.allOf(move.hits(), id));
    }
}
