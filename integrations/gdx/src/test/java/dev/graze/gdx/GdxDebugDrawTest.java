package dev.graze.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector2;
import dev.graze.api.DebugDraw.Style;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Headless.class)
class GdxDebugDrawTest {
    private record Line(Vector2 from, Vector2 to, Color color, Matrix4 toScreen) {}

    private final List<Line> lines = new ArrayList<>();
    private final ShapeRenderer renderer = new ShapeRenderer() {
        @Override
        public void line(float x, float y, float z, float x2, float y2, float z2, Color start, Color end) {
            super.line(x, y, z, x2, y2, z2, start, end);
            Matrix4 toScreen = getProjectionMatrix().cpy().mul(getTransformMatrix());
            lines.add(new Line(new Vector2(x, y), new Vector2(x2, y2), start.cpy(), toScreen));
        }
    };
    private final GdxDebugDraw debug = new GdxDebugDraw(renderer);
    private final World<String> world = Graze.builder().yAxis(YAxis.UP).build();
    private final OrthographicCamera camera = new OrthographicCamera(200, 100);

    @Test
    void drawsOnlyWhatTheCameraSees() {
        world.addStatic("seen", Shape.box(4, 2), 590, 340);
        world.addStatic("right of the view", Shape.box(4, 2), 602, 300);
        world.addStatic("below the view", Shape.box(4, 2), 500, 246);
        camera.position.set(500, 300, 0);
        camera.update();
        debug.draw(world, camera);
        assertThat(lines)
                .extracting(Line::from)
                .containsExactlyInAnyOrder(
                        new Vector2(590, 340), new Vector2(594, 340), new Vector2(594, 342), new Vector2(590, 342));
    }

    @Test
    void followsTheCamerasZoomAndTurn() {
        world.addStatic("seen", Shape.segment(0, 0, 1, 0), 0, 190);
        world.addStatic("unseen", Shape.segment(0, 0, 1, 0), 190, 0);
        camera.zoom = 2;
        camera.rotate(90);
        camera.update();
        debug.draw(world, camera);
        assertThat(lines).singleElement().extracting(line -> line.from.y).isEqualTo(190f);
    }

    @Test
    void eachStyleHasItsColour() {
        world.addStatic("ground", Shape.box(20, 2), 0, 0);
        world.addStatic("water", Shape.box(2, 2), -20, 0).setSensor(true);
        world.add("hero", Shape.box(2, 2), 5, 1);
        world.step();
        Color chosen = new Color(Color.PINK);
        debug.setColor(Style.SENSOR, chosen);
        chosen.set(Color.BLACK);
        debug.color(Style.SENSOR).set(Color.BLACK);
        assertThat(debug.color(Style.SENSOR)).isEqualTo(Color.PINK);
        debug.draw(world, camera);
        assertThat(lines.stream().map(Line::color).distinct())
                .containsExactly(Color.GREEN, Color.PINK, Color.CYAN, Color.RED);
    }

    @Test
    void aSmallCircleIsRound() {
        world.add("ball", Shape.circle(0.1), 1, 2);
        debug.draw(world, camera);
        assertThat(lines).isNotEmpty().allSatisfy(line -> {
            Vector2 middle = line.from.cpy().lerp(line.to, 0.5f);
            assertThat(middle.dst(1, 2)).isCloseTo(0.1f, within(0.001f));
        });
    }

    @Test
    void aPointIsACross() {
        world.add("start", Shape.circle(0), 10, 20);
        debug.draw(world, camera);
        assertThat(lines).hasSize(2).allSatisfy(line -> {
            assertThat(line.from.dst(10, 20)).isCloseTo(1, within(0.001f));
            assertThat(line.from.dst(line.to)).isCloseTo(2, within(0.001f));
        });
    }

    @Test
    void drawsWithTheCamerasMatrixAndLeavesTheRendererAsItWas() {
        world.addStatic("wall", Shape.segment(0, 0, 1, 1), 0, 0);
        Matrix4 projection = new Matrix4().setToOrtho2D(0, 0, 7, 9);
        Matrix4 transform = new Matrix4().setToTranslation(3, 4, 0);
        renderer.setProjectionMatrix(projection);
        renderer.setTransformMatrix(transform);
        renderer.setColor(Color.BROWN);
        debug.draw(world, camera);
        assertThat(lines.get(0).toScreen.val).containsExactly(camera.combined.val, within(1e-9f));
        assertThat(renderer.getProjectionMatrix().val).isEqualTo(projection.val);
        assertThat(renderer.getTransformMatrix().val).isEqualTo(transform.val);
        assertThat(renderer.getColor()).isEqualTo(Color.BROWN);
        assertThat(renderer.isDrawing()).isFalse();
    }

    @Test
    void theCameraOfAMinimisedWindowSeesNothing() {
        world.addStatic("wall", Shape.box(1, 1), 10, 10);
        camera.setToOrtho(false, 0, 0);
        debug.draw(world, camera);
        assertThat(lines).isEmpty();
    }

    @Test
    void insideTheGamesOwnBatchOnlyTheWorldMayDraw() {
        world.addStatic("wall", Shape.box(1, 1), 0, 0);
        renderer.begin(ShapeType.Line);
        assertThatIllegalStateException()
                .isThrownBy(() -> debug.draw(world, camera))
                .withMessageContaining("end()");
        world.draw(debug, -5, -5, 10, 10);
        renderer.end();
        assertThat(lines).hasSize(4);
    }
}
