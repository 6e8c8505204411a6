package dev.graze.examples.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.awt.Color;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RendererTest {
    @ParameterizedTest
    @EnumSource(YAxis.class)
    void aBallOnAFloorLooksTheSameWhicheverWayYGrows(YAxis axis) {
        World<Object> world = Graze.builder().yAxis(axis).build();
        world.add(null, Shape.circle(20), 50, axis == YAxis.DOWN ? 60 : 40);
        world.addStatic(null, Shape.box(100, 20), 0, axis == YAxis.DOWN ? 80 : 0);
        world.step();
        BufferedImage image = draw(world);
        assertThat(at(image, 50, 50)).isEqualTo(Palette.MOVER);
        assertThat(at(image, 32, 42)).as("the corner of the ball's bounds").isEqualTo(Color.BLACK);
        assertThat(at(image, 50, 72)).as("the normal").isEqualTo(Palette.of(Side.TOP));
        assertThat(at(image, 50, 88)).isEqualTo(Palette.STATIC);
    }

    @Test
    void aHugeStaticDoesNotHideAnEarlierMover() {
        World<Object> world = Graze.world();
        world.add(null, Shape.capsule(30, 0, 70, 0, 10), 0, 50);
        world.addStatic(null, Shape.box(2e11, 2e11), -1e11, -1e11);
        BufferedImage image = draw(world);
        assertThat(at(image, 24, 50)).isEqualTo(Palette.MOVER);
        assertThat(at(image, 21, 41)).isEqualTo(Palette.STATIC);
    }

    private static BufferedImage draw(World<?> world) {
        BufferedImage image = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
        new Renderer(image.createGraphics(), Viewport.ofPixels(100, 100, world.yAxis())).draw(world);
        return image;
    }

    private static Color at(BufferedImage image, int x, int y) {
        return new Color(image.getRGB(x, y));
    }
}
