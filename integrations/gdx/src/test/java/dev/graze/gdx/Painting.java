package dev.graze.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.FileTextureData;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** What libGDX's map renderer hands to its batch, and so where it puts paint. */
final class Painting {
    private final List<Quad> quads = new ArrayList<>();

    /** Its corners are bottom left, top left, top right and bottom right. */
    private record Quad(Pixmap image, float[] vertices) {
        Rectangle bounds() {
            float x = vertices[Batch.X1];
            float y = vertices[Batch.Y1];
            return new Rectangle(x, y, vertices[Batch.X3] - x, vertices[Batch.Y3] - y);
        }

        boolean covers(double x, double y) {
            Rectangle bounds = bounds();
            double right = (x - bounds.x) / bounds.width;
            double up = (y - bounds.y) / bounds.height;
            if (right < 0 || right >= 1 || up < 0 || up >= 1) return false;
            double u = blend(Batch.U1, Batch.U4, Batch.U2, right, up);
            double v = blend(Batch.V1, Batch.V4, Batch.V2, right, up);
            return new Color(image.getPixel((int) (u * image.getWidth()), (int) (v * image.getHeight()))).a > 0;
        }

        private double blend(int start, int toRight, int toTop, double right, double up) {
            return vertices[start]
                    + right * (vertices[toRight] - vertices[start])
                    + up * (vertices[toTop] - vertices[start]);
        }
    }

    Painting(TiledMap map, float unitScale) {
        Batch batch = Headless.fake(Batch.class, (self, method, arguments) -> {
            if (method.getName().equals("draw")) add((Texture) arguments[0], (float[]) arguments[1]);
            return method.getName().equals("getColor") ? Color.WHITE : null;
        });
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(map, unitScale, batch);
        renderer.setView(new Matrix4(), -1000, -1000, 2000, 2000);
        renderer.render();
    }

    boolean covers(double x, double y) {
        return quads.stream().anyMatch(quad -> quad.covers(x, y));
    }

    List<Rectangle> tiles() {
        return quads.stream().map(Quad::bounds).toList();
    }

    private void add(Texture texture, float[] vertices) {
        Pixmap image = new Pixmap(((FileTextureData) texture.getTextureData()).getFileHandle());
        quads.add(new Quad(image, vertices.clone()));
    }
}
