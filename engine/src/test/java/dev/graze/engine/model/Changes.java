package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.requireEqual;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import java.util.Arrays;
import java.util.List;

/** Adds, removes and changes colliders, in the world and in the model. */
final class Changes {
    private final Game game;

    Changes(Game game) {
        this.game = game;
    }

    void add() {
        if (game.world.size() > game.style.population() + 3) return;
        add(dice().shape(), dice().place(), dice().place(), dice().oneIn(game.style.staticEvery()));
    }

    void addFloor() {
        boolean isWall = dice().oneIn(3);
        Shape shape = isWall ? Shape.box(dice().pick(0, 1), 40) : Shape.box(dice().pick(12, 30), dice().pick(1, 2));
        add(shape, dice().place() - (isWall ? 0 : 6), dice().place() - (isWall ? 20 : 0), !dice().oneIn(3));
    }

    Body add(Shape shape, double x, double y, boolean isStatic) {
        Body body = new Body(shape, x, y);
        body.isStatic = isStatic;
        body.data = dice().data();
        return enter(
                body, isStatic ? game.world.addStatic(body.data, shape, x, y) : game.world.add(body.data, shape, x, y));
    }

    void addTiles() {
        if (game.model.present(body -> body.cells != null).size() == 3) return;
        double width = dice().pick(2.0, 4.0, 2.5);
        double height = dice().pick(2.0, 4.0);
        int columns = dice().oneIn(8) ? 70 : 1 + dice().below(9);
        int rows = 1 + dice().below(5);
        Body body = new Body(Shape.box(columns * width, rows * height), dice().place() - 4, dice().place() - 4);
        body.isStatic = true;
        body.data = dice().data();
        body.cells = new Cells(columns, rows, width, height, List.of());
        body.outline = body.outline.with(List.of());
        enter(body, game.world.addTiles(body.data, columns, rows, width, height, body.x, body.y));
        for (int i = dice().below(Math.min(40, columns * rows) + 1); i > 0; i--) setTile(body);
    }

    private Body enter(Body body, Collider<Integer> handle) {
        body.handle = handle;
        game.model.add(body);
        requireEqual(handle.id(), body.id, "add takes the lowest free id", body);
        game.audit.check(body);
        return body;
    }

    void setTile() {
        Body layer = game.any(body -> body.cells != null);
        if (layer != null) setTile(layer);
    }

    private void setTile(Body body) {
        Cells cells = body.cells;
        Cells.Change change =
                new Cells.Change(dice().below(cells.columns()), dice().below(cells.rows()), dice().kind(cells));
        change.applyTo((TileLayer<Integer>) body.handle);
        noteTile(body, change);
    }

    void fill() {
        Body layer = game.any(body -> body.cells != null);
        if (layer == null) return;
        int column = dice().below(layer.cells.columns());
        int row = dice().below(layer.cells.rows());
        int columns = dice().below(1 + Math.min(5, layer.cells.columns() - column));
        int rows = dice().below(1 + layer.cells.rows() - row);
        TileLayer.Kind kind = dice().kind(layer.cells);
        ((TileLayer<Integer>) layer.handle).fill(column, row, columns, rows, kind);
        for (int i = 0; i < columns * rows; i++) {
            noteTile(layer, new Cells.Change(column + i % columns, row + i / columns, kind));
        }
    }

    private void noteTile(Body body, Cells.Change change) {
        Body layer = game.model.edit(body);
        layer.outline = layer.cells.changed(layer.outline, change);
        layer.cells = layer.cells.with(change);
    }

    void remove(Body body) {
        body.handle.remove();
        game.model.familyOf(body).forEach(this::forget);
    }

    /** Takes the id that has just been freed, if it is free at once. */
    void replace(Body body) {
        remove(body);
        add(dice().shape(), body.x, body.y, dice().oneIn(game.style.staticEvery()));
    }

    void seldomClear() {
        if (!dice().oneIn(game.style.population())) return;
        game.world.clear();
        game.model.present().forEach(this::forget);
    }

    private void forget(Body body) {
        game.model.remove(body);
        game.audit.checkJustRemoved(body);
    }

    void nudge(Body body) {
        place(body, body.x + dice().offset(1), body.y + dice().offset(1));
    }

    void placeAnywhere(Body body) {
        boolean isSwept = game.model.familyOf(body).stream().anyMatch(member -> member.swept);
        double far = !isSwept && dice().oneIn(30) ? dice().pick(1e5, -3e9) : 0;
        if (dice().oneIn(2) || isSwept && Math.abs(body.x - game.style.origin()) > 1e4) {
            teleport(body, dice().place() + far, dice().place());
        } else {
            place(body, dice().place() + far, dice().place());
        }
    }

    /** Puts a collider's bounds against those of another. */
    void placeFlush(Body body) {
        Body other = game.any(each -> true);
        Side side = dice().oneIn(2) ? Side.TOP : dice().pick(Side.values());
        placeFlush(body, other, game.model.compass.normalX(side), game.model.compass.normalY(side));
    }

    void placeFlush(Body body, Body other, double normalX, double normalY) {
        Outline own = body.outline;
        double x = flush(normalX, own.minX(), own.maxX(), other.minX(), other.maxX());
        teleport(body, x, flush(normalY, own.minY(), own.maxY(), other.minY(), other.maxY()));
    }

    private double flush(double normal, double ownMin, double ownMax, double min, double max) {
        if (normal != 0) return normal < 0 ? min - ownMax : max - ownMin;
        return min - ownMax + dice().below(1 + (int) (max - min + ownMax - ownMin));
    }

    void place(Body body, double x, double y) {
        if (game.families.isRefused(body, () -> body.handle.setPosition(x, y))) return;
        body.handle.setPosition(x, y);
        game.model.edit(body).place(x, y);
        game.families.follow();
    }

    void teleport(Body body, double x, double y) {
        if (game.families.isRefused(body, () -> body.handle.teleport(x, y))) return;
        body.handle.teleport(x, y);
        game.model.edit(body).place(x, y);
        game.families.follow();
        for (Body member : game.model.familyOf(body)) game.model.edit(member).teleport(member.x, member.y);
    }

    /** Sets all positions in one call, most of them to what they are, as a game does that copies its own state. */
    void placeMany() {
        List<Body> bodies = game.model.present(body -> body.attachment == null);
        int every = 1 + dice().below(40);
        double[] xs = bodies.stream().mapToDouble(body -> body.x).toArray();
        double[] ys = bodies.stream().mapToDouble(body -> body.y).toArray();
        for (int i = dice().below(every); i < xs.length; i += every) {
            xs[i] += dice().offset(1);
            ys[i] += dice().offset(1);
        }
        placeAtOnce(bodies, xs, ys, dice().oneIn(2));
    }

    /** The arrays that the world gets are longer than the count, and end in what it would refuse. */
    void placeAtOnce(List<Body> bodies, double[] xs, double[] ys, boolean asFloats) {
        int count = bodies.size();
        int[] ids = new int[count + 1];
        ids[count] = -1;
        float[] floatXs = new float[count + 1];
        float[] floatYs = new float[count + 1];
        for (int i = 0; i < count; i++) {
            Body body = bodies.get(i);
            ids[i] = body.id;
            floatXs[i] = (float) xs[i];
            floatYs[i] = (float) ys[i];
            double x = !asFloats ? xs[i] : (float) body.x == floatXs[i] ? body.x : floatXs[i];
            double y = !asFloats ? ys[i] : (float) body.y == floatYs[i] ? body.y : floatYs[i];
            if (x != body.x || y != body.y) game.model.edit(body).place(x, y);
        }
        if (asFloats) {
            game.world.setPositions(ids, floatXs, floatYs, count);
        } else {
            game.world.setPositions(ids, Arrays.copyOf(xs, count + 1), Arrays.copyOf(ys, count + 1), count);
        }
    }

    void setShape(Body body) {
        if (body.cells != null) return;
        Shape shape = dice().shape();
        body.handle.setShape(shape);
        game.model.edit(body).setOwn(shape, body.ownRotation());
    }

    void setRotation(Body body) {
        if (body.cells != null) return;
        double radians = dice().pick(0.0, Math.PI / 2, Math.PI, Math.PI / 4, -0.3, 2.0);
        body.handle.setRotation(radians);
        game.model.edit(body).setOwn(body.ownShape(), radians);
    }

    void setData(Body body) {
        Body next = game.model.edit(body);
        next.data = dice().data();
        body.handle.setData(next.data);
    }

    void setLayers(Body body) {
        Body next = game.model.edit(body);
        next.layers = dice().bits();
        body.handle.setLayers(next.layers);
    }

    void setMask(Body body) {
        Body next = game.model.edit(body);
        next.mask = dice().mask();
        body.handle.setMask(next.mask);
    }

    void setSolidMask(Body body) {
        Body next = game.model.edit(body);
        next.solidMask = dice().mask();
        body.handle.setSolidMask(next.solidMask);
    }

    void setSensor(Body body) {
        Body next = game.model.edit(body);
        next.sensor = dice().oneIn(2);
        body.handle.setSensor(next.sensor);
    }

    void setOneWay(Body body) {
        Body next = game.model.edit(body);
        next.oneWay = dice().pick(null, null, Side.TOP, Side.TOP, Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT);
        body.handle.setOneWay(next.oneWay);
    }

    void setSwept(Body body) {
        boolean swept = !body.isStatic && !dice().oneIn(3);
        body.handle.setSwept(swept);
        if (swept == body.swept) return;
        Body next = game.model.edit(body);
        next.swept = swept;
        next.teleport(next.x, next.y);
    }

    void setEnabled(Body body, boolean enabled) {
        body.handle.setEnabled(enabled);
        Body next = game.model.edit(body);
        if (next.attachment == null) {
            next.setEnabled(enabled);
        } else {
            next.attachment = next.attachment.withEnabled(enabled);
        }
        game.families.follow();
    }

    void respawn(Body body) {
        setEnabled(body, false);
        setEnabled(body, true);
    }

    private Dice dice() {
        return game.dice;
    }
}
