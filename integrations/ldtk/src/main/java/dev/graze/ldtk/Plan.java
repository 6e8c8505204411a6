package dev.graze.ldtk;

import dev.graze.api.Aabb;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.TileLayer;
import dev.graze.levels.Affine;
import dev.graze.levels.Blocking;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Grid;
import dev.graze.levels.Load;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans the colliders of a level's layers, by the game's choices. */
final class Plan<T extends @Nullable Object> {

    /** What a game has chosen for a piece. The shape is in the piece's pixels. */
    record Chosen<T extends @Nullable Object>(Blocking blocking, Shape shape, T data) {}

    final Load<T> load;
    private final Function<LdtkPiece, @Nullable Blocking> blockingOf;
    private final Function<? super LdtkPiece, @Nullable Shape> shapeOf;
    private final Function<? super LdtkPiece, ? extends T> dataOf;

    Plan(
            Load<T> load,
            Function<LdtkPiece, @Nullable Blocking> blockingOf,
            Function<? super LdtkPiece, @Nullable Shape> shapeOf,
            Function<? super LdtkPiece, ? extends T> dataOf) {
        this.load = load;
        this.blockingOf = blockingOf;
        this.shapeOf = shapeOf;
        this.dataOf = dataOf;
    }

    void add(LdtkLayer layer) {
        if (layer.kind() == LdtkLayer.Kind.INT_GRID) load.add(new ValueGrid(layer));
        if (layer.kind() == LdtkLayer.Kind.TILES) load.add(new TileStacks<>(this, layer));
        for (LdtkEntity entity : layer.entities()) {
            Aabb box = entity.bounds();
            Chosen<T> chosen = choose(new LdtkPiece(layer, 0, entity));
            if (chosen != null) {
                load.add(
                        placed(chosen.shape(), Affine.IDENTITY, 0),
                        box.minX(),
                        box.minY(),
                        chosen.blocking(),
                        Side.TOP,
                        chosen.data());
            }
        }
    }

    /** Asks the game about a piece, and returns null if it is left out. */
    @Nullable
    Chosen<T> choose(LdtkPiece piece) {
        Blocking blocking = blockingOf.apply(piece);
        if (blocking == null) return null;
        Shape own = shapeOf.apply(piece);
        return new Chosen<>(blocking, own != null ? own : defaultShape(piece), dataOf.apply(piece));
    }

    /** Maps a shape into the pixels of a cell with a height, and then to the world's unit. */
    Shape placed(Shape shape, Affine toCell, double height) {

        load.budget.spend(Limit.POINTS, shape.partCount());
        return toCell.then(load.scaledFrom(height)).apply(shape);
    }

    private static Shape defaultShape(LdtkPiece piece) {
        double width = piece.width();
        double height = piece.height();
        LdtkEntity entity = piece.entity();
        if (entity == null || !entity.definition.isEllipse()) return Shape.box(width, height);
        return (width == height ? Shape.circle(width / 2) : Shape.ellipse(width / 2, height / 2))
                .translated(width / 2, height / 2);
    }

    /** An IntGrid, whose values are its keys. */
    private final class ValueGrid implements Grid<T> {

        private final LdtkLayer layer;

        ValueGrid(LdtkLayer layer) {
            this.layer = layer;
        }

        @Override
        public Layout layout() {
            return layer.layout;
        }

        @Override
        public void forEachCell(Visitor visitor) {
            layer.forEachValue(visitor);
        }

        @Override
        public List<Content<T>> contents(long value) {
            Chosen<T> chosen = choose(new LdtkPiece(layer, (int) value, null));
            if (chosen == null) return List.of();
            TileLayer.Kind kind = TileLayer.Kind.of(placed(chosen.shape(), Affine.IDENTITY, layer.gridSize()))
                    .withTag((int) value);
            return List.of(new Content<>(chosen.blocking(), chosen.data(), kind));
        }
    }
}
