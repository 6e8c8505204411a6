package dev.graze.engine.move;

import dev.graze.api.Response;
import dev.graze.api.Side;
import dev.graze.narrow.internal.Part;
import org.jspecify.annotations.Nullable;

/** A convex part near a mover, and how the mover responds to it. Mutable. */
final class Obstacle {
    final Part part = new Part();
    Response response = Response.SLIDE;

    @Nullable
    Side oneWay;

    boolean blocks() {
        return Responses.blocks(response);
    }

    /** Returns whether a mover must not be inside it. */
    boolean isSolid() {
        return blocks() && oneWay == null;
    }

    boolean isSolidPolygon() {
        return isSolid() && part.isPolygon();
    }
}
