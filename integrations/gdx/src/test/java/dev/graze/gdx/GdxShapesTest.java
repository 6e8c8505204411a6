package dev.graze.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Shape2D;
import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.engine.Graze;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import org.junit.jupiter.api.Test;

class GdxShapesTest {
    @Test
    void aRectangleHasItsPositionAtItsCorner() {
        Rectangle rectangle = new Rectangle(-7, 3, 20, 5);
        assertSameArea(rectangle, GdxShapes.of(rectangle), rectangle.x, rectangle.y);
    }

    @Test
    void aCircleHasItsPositionAtItsCentre() {
        Circle circle = new Circle(4, -9, 11);
        assertSameArea(circle, GdxShapes.of(circle), circle.x, circle.y);
    }

    @Property(seed = "5", tries = 60)
    void aPolygonKeepsItsOriginScaleAndRotation(
            @ForAll @FloatRange(min = -8, max = 8) float originX,
            @ForAll @FloatRange(min = -8, max = 8) float originY,
            @ForAll @FloatRange(min = 0.5f, max = 1.5f) float scale,
            @ForAll boolean isMirrored,
            @ForAll @FloatRange(min = -400, max = 400) float degrees) {
        Polygon hook = new Polygon(new float[] {0, 0, 12, 0, 12, 4, 4, 4, 4, 16, 0, 16});
        hook.setPosition(5, -3);
        hook.setOrigin(originX, originY);
        hook.setScale(isMirrored ? -scale : scale, 1.25f);
        hook.setRotation(degrees);
        assertSameArea(hook, GdxShapes.of(hook), hook.getX(), hook.getY());
    }

    @Test
    void aPolygonIsLeftAsItWasAndLaterChangesDoNotReachTheShape() {
        Polygon polygon = new Polygon(new float[] {0, 0, 4, 0, 0, 3});
        polygon.setPosition(10, 20);
        Shape shape = GdxShapes.of(polygon);
        assertThat(polygon.getTransformedVertices()).containsExactly(10, 20, 14, 20, 10, 23);
        polygon.setVertex(1, 9, 9);
        assertThat(shape).isEqualTo(Shape.triangle(0, 0, 4, 0, 0, 3));
    }

    @Test
    void whatIsNoShapeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GdxShapes.of(new Rectangle(0, 0, -1, 1)))
                .withMessageContaining("width");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GdxShapes.of(new Circle(0, 0, Float.NaN)))
                .withMessageContaining("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GdxShapes.of(new Polygon()))
                .withMessageContaining("3 points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GdxShapes.of(new Polygon(new float[] {0, 0, 4, 4, 4, 0, 0, 4})))
                .withMessageContaining("itself");
    }

    private static void assertSameArea(Shape2D expected, Shape shape, float x, float y) {
        Collider<String> collider = Graze.<String>world().add("it", shape, x, y);
        int inside = 0;
        for (float probeX = -60.37f; probeX < 60; probeX++) {
            for (float probeY = -60.71f; probeY < 60; probeY++) {
                double distance = collider.distanceTo(probeX, probeY);
                if (expected.contains(probeX, probeY)) {
                    inside++;
                    assertThat(distance).isLessThan(1e-4);
                } else if (distance <= 0) {
                    assertThat(isNear(expected, probeX, probeY)).isTrue();
                }
            }
        }
        assertThat(inside).isPositive();
    }

    /** Floats may round a probe on the outline to either side. */
    private static boolean isNear(Shape2D shape, float x, float y) {
        float step = 1e-3f;
        return shape.contains(x + step, y)
                || shape.contains(x - step, y)
                || shape.contains(x, y + step)
                || shape.contains(x, y - step);
    }
}
