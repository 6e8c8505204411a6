package dev.graze.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.graze.api.Shape;
import dev.graze.api.World;
import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Draws a map and its colliders in a real window, and leaves a picture in {@code target/window.png}. */
@EnabledIfSystemProperty(
        named = "graze.window",
        matches = "true",
        disabledReason = "it needs a display with OpenGL: run with -Dgraze.window")
class WindowTest {
    private static final String LEVEL = "maps/level.tmx";
    private static final float UNIT_SCALE = 1 / 16f;
    private static final int WIDTH = 816;
    private static final int HEIGHT = 480;
    private static final Color SKY = new Color(0x141822ff);

    /** In pixels of the screen, of which three make one of the map: a slope's image is a stair. */
    private static final int TOLERANCE = 2;

    private Pixmap tiles;
    private Pixmap outlines;

    @Test
    void outlinesFollowTheTilesThatLibGdxDraws() {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setWindowedMode(WIDTH, HEIGHT);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void render() {
                        if (tiles == null) drawFrame();
                        Gdx.app.exit();
                    }
                },
                configuration);

        assertAllNear("outlines off the tiles", this::isOutline, this::isPainted);
        assertAllNear("edges of tiles without an outline", this::isEdge, this::isOutline);
    }

    private void drawFrame() {
        OrthographicCamera camera = new OrthographicCamera(17, 10);
        camera.position.set(8, 4.5f, 0);
        camera.update();
        var picture = new TmxMapLoader().load(LEVEL);
        var renderer = new OrthogonalTiledMapRenderer(picture, UNIT_SCALE);
        var map = GdxMaps.read(Gdx.files.internal(LEVEL));
        World<String> world = Graze.builder().yAxis(YAxis.UP).build();
        map.loader().scale(UNIT_SCALE).solid("ground", "shifted", "posts").addTo(world);
        GdxDebugDraw debug = new GdxDebugDraw(new ShapeRenderer());

        ScreenUtils.clear(SKY);
        renderer.setView(camera);
        renderer.render();
        tiles = screen();
        debug.draw(world, camera);
        outlines = screen();

        var statue = picture.getLayers().get("things").getObjects().get("statue");
        drawTileObject(renderer.getBatch(), (TiledMapTileMapObject) statue);
        map.loader().scale(UNIT_SCALE).sensor("things").addTo(world);
        world.move(world.add("hero", Shape.capsule(0, 0, 0, 0.75, 0.4), 4.5, 3), 0, -2);
        world.step();
        debug.draw(world, camera);
        PixmapIO.writePNG(Gdx.files.local("target/window.png"), screen(), Deflater.BEST_COMPRESSION, true);
    }

    /** The map renderer draws no objects. */
    private static void drawTileObject(Batch batch, TiledMapTileMapObject object) {
        var region = object.getTextureRegion();
        batch.begin();
        batch.draw(
                region,
                object.getX() * UNIT_SCALE,
                object.getY() * UNIT_SCALE,
                region.getRegionWidth() * object.getScaleX() * UNIT_SCALE,
                region.getRegionHeight() * object.getScaleY() * UNIT_SCALE);
        batch.end();
    }

    private static Pixmap screen() {
        return Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
    }

    private boolean isPainted(int x, int y) {
        return tiles.getPixel(x, y) != tiles.getPixel(0, 0);
    }

    private boolean isEdge(int x, int y) {
        return isPainted(x, y)
                && !(isPainted(x - 1, y) && isPainted(x + 1, y) && isPainted(x, y - 1) && isPainted(x, y + 1));
    }

    private boolean isOutline(int x, int y) {
        return outlines.getPixel(x, y) == Color.rgba8888(Color.GREEN);
    }

    private static void assertAllNear(
            String fault, BiPredicate<Integer, Integer> these, BiPredicate<Integer, Integer> those) {
        List<String> astray = new ArrayList<>();
        int count = 0;
        for (int y = TOLERANCE; y < HEIGHT - TOLERANCE; y++) {
            for (int x = TOLERANCE; x < WIDTH - TOLERANCE; x++) {
                if (!these.test(x, y)) continue;
                count++;
                if (!isNear(x, y, those)) astray.add(x + "," + y);
            }
        }
        assertThat(count).isGreaterThan(WIDTH);
        assertThat(astray).as(fault).isEmpty();
    }

    private static boolean isNear(int x, int y, BiPredicate<Integer, Integer> wanted) {
        for (int dy = -TOLERANCE; dy <= TOLERANCE; dy++) {
            for (int dx = -TOLERANCE; dx <= TOLERANCE; dx++) {
                if (wanted.test(x + dx, y + dy)) return true;
            }
        }
        return false;
    }
}
