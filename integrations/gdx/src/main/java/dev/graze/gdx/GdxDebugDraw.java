package dev.graze.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector3;
import dev.graze.api.DebugDraw;
import dev.graze.api.World;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * Draws the outlines of colliders, and the normals of contacts, through a {@link ShapeRenderer}. Call {@link #draw}, or
 * hand this to {@link World#draw} between the renderer's {@code begin(ShapeType.Line)} and {@code end()}. For the
 * render thread only.
 */
public final class GdxDebugDraw implements DebugDraw {
    /** Each arm of the cross that marks a point is this share of the view's shorter edge long. */
    private static final float CROSS_SHARE = 0.01f;

    private final ShapeRenderer renderer;
    private final Map<Style, Color> colors = new EnumMap<>(Style.class);
    private final Rectangle view = new Rectangle();
    private final Matrix4 identity = new Matrix4();
    private final Matrix4 savedProjection = new Matrix4();
    private final Matrix4 savedTransform = new Matrix4();
    private final Color savedColor = new Color();
    private float crossArm;

    /** Draws through a renderer, which stays the game's to use and to dispose of. */
    public GdxDebugDraw(ShapeRenderer renderer) {
        this.renderer = Objects.requireNonNull(renderer, "renderer");
        for (Style style : Style.values()) colors.put(style, new Color(usualColor(style)));
    }

    /**
     * Sets the colour of a style to a copy of one. Default: movers are cyan, static colliders green, sensors yellow and
     * contacts red.
     */
    public void setColor(Style style, Color color) {
        colors.put(Objects.requireNonNull(style, "style"), new Color(Objects.requireNonNull(color, "color")));
    }

    /** Returns a copy of the colour of a style. */
    public Color color(Style style) {
        return new Color(colors.get(Objects.requireNonNull(style, "style")));
    }

    /**
     * Draws what a camera sees of a world, as of the camera's last {@code update()}. A collider that is a point gets a
     * small cross. The renderer's matrices and colour are afterwards as they were.
     *
     * @throws IllegalStateException if the renderer is between {@code begin} and {@code end}
     */
    public void draw(World<?> world, Camera camera) {
        Objects.requireNonNull(world, "world");
        if (renderer.isDrawing()) throw new IllegalStateException("call the ShapeRenderer's end() before draw");
        findView(Objects.requireNonNull(camera, "camera"));
        // The camera of a minimised window has no size, and its frustum no numbers.
        if (!Float.isFinite(view.width + view.height)) return;
        begin(camera);
        try {
            world.draw(this, view.x, view.y, view.width, view.height);
        } finally {
            end();
        }
    }

    @Override
    public void line(double x1, double y1, double x2, double y2, Style style) {
        renderer.setColor(colors.get(style));
        renderer.line((float) x1, (float) y1, (float) x2, (float) y2);
    }

    @Override
    public void circle(double x, double y, double radius, Style style) {
        if (radius > 0) {
            // ShapeRenderer's own circle takes the unit for a pixel, and is a hexagon or less in a world of metres.
            DebugDraw.super.circle(x, y, radius, style);
        } else {
            line(x - crossArm, y, x + crossArm, y, style);
            line(x, y - crossArm, x, y + crossArm, style);
        }
    }

    /** The bounds of the frustum hold all that is seen, however the camera is zoomed or turned. */
    private void findView(Camera camera) {
        Vector3[] corners = camera.frustum.planePoints;
        view.set(corners[0].x, corners[0].y, 0, 0);
        for (Vector3 corner : corners) view.merge(corner.x, corner.y);
    }

    private void begin(Camera camera) {
        savedProjection.set(renderer.getProjectionMatrix());
        savedTransform.set(renderer.getTransformMatrix());
        savedColor.set(renderer.getColor());
        renderer.setProjectionMatrix(camera.combined);
        renderer.setTransformMatrix(identity);
        renderer.begin(ShapeType.Line);
        crossArm = CROSS_SHARE * Math.min(view.width, view.height);
    }

    private void end() {
        crossArm = 0;
        renderer.end();
        renderer.setProjectionMatrix(savedProjection);
        renderer.setTransformMatrix(savedTransform);
        renderer.setColor(savedColor);
    }

    private static Color usualColor(Style style) {
        return switch (style) {
            case MOVER -> Color.CYAN;
            case STATIC -> Color.GREEN;
            case SENSOR -> Color.YELLOW;
            default -> Color.RED;
        };
    }
}
