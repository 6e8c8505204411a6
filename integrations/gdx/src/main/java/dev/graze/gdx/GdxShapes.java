package dev.graze.gdx;

import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Rectangle;
import dev.graze.api.Shape;
import java.util.Objects;

/**
 * Makes shapes from libGDX's. A shape has no position: <b>give the collider the x and y of libGDX's object</b>, and it
 * covers the same area. Later changes to that object do not reach the shape.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a number that is not finite, or a negative size.
 */
public final class GdxShapes {
    private GdxShapes() {}

    /** Returns a box for a collider at {@code rectangle.x, rectangle.y}, which is the minimum corner. */
    public static Shape of(Rectangle rectangle) {
        Objects.requireNonNull(rectangle, "rectangle");
        return Shape.box(rectangle.width, rectangle.height);
    }

    /** Returns a circle for a collider at {@code circle.x, circle.y}, which is the centre. */
    public static Shape of(Circle circle) {
        return Shape.circle(Objects.requireNonNull(circle, "circle").radius);
    }

    /**
     * Returns a convex or concave outline for a collider at {@code polygon.getX(), polygon.getY()}. The polygon's scale
     * and rotation about its origin are part of the shape, so the collider's own rotation stays 0.
     *
     * @throws IllegalArgumentException if it has fewer than three points, or its outline crosses or touches itself
     */
    public static Shape of(Polygon polygon) {
        // libGDX takes its sines from a table: only its own arithmetic gives the corners that it draws.
        Polygon unplaced =
                new Polygon(Objects.requireNonNull(polygon, "polygon").getVertices());
        unplaced.setOrigin(polygon.getOriginX(), polygon.getOriginY());
        unplaced.setScale(polygon.getScaleX(), polygon.getScaleY());
        unplaced.setRotation(polygon.getRotation());
        return Shape.polygon(unplaced.getTransformedVertices());
    }
}
