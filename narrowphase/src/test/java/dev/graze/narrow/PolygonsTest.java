package dev.graze.narrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.graze.api.ConvexPart;
import dev.graze.api.Shape;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.locationtech.jts.geom.Geometry;

class PolygonsTest {
    @Property(seed = "1", tries = 300)
    void thePartsAreConvexAndFillTheOutline(@ForAll boolean lattice, @ForAll long seed) {
        Random random = new Random(seed);
        double[] xy = Figure.simpleOutline(lattice, random);
        Geometry outline = Figure.JTS.createPolygon(Figure.ring(xy));
        Shape shape = Shape.polygon(xy);
        double area = 0;
        for (int i = 0; i < shape.partCount(); i++) {
            ConvexPart part = shape.part(i);
            double[] corners = new double[2 * part.vertexCount()];
            for (int at = 0; at < corners.length; at++) corners[at] = at % 2 == 0 ? part.x(at / 2) : part.y(at / 2);
            area += Figure.hull(corners).getArea();
        }
        assertThat(area).as("area of %s", outline).isCloseTo(outline.getArea(), within(1e-9));
        Narrowphase narrow = new Narrowphase();
        for (int i = 0; i < 30; i++) {
            double[] point = Figure.numbers(2, -5, 5, i % 2 == 0, random);
            assertThat(narrow.contact(Shape.circle(0), point[0], point[1], shape, 0, 0))
                    .as("%s in %s", Figure.hull(point), outline)
                    .isEqualTo(outline.intersects(Figure.hull(point)));
        }
    }

    @Property(seed = "2", tries = 3000)
    void exactlyTheOutlinesThatCrossOrTouchThemselvesAreRefused(@ForAll long seed) {
        Random random = new Random(seed);
        double[] xy = Figure.numbers(2 * (3 + random.nextInt(5)), 0, 4, true, random);
        Geometry outline = Figure.JTS.createPolygon(Figure.ring(xy));
        if (outline.isValid() || Figure.hull(xy).getDimension() < 2) {
            assertThat(Shape.polygon(xy).hasArea()).as("%s", outline).isEqualTo(outline.isValid());
        } else {
            assertThatIllegalArgumentException()
                    .as("%s", outline)
                    .isThrownBy(() -> Shape.polygon(xy))
                    .withMessageContaining("crosses itself");
        }
    }
}
