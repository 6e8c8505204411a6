package dev.graze.engine.model;

import dev.graze.api.Shape;
import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.List;

/** A tile layer's grid, as every change that it has had. Immutable. */
record Cells(int columns, int rows, double width, double height, List<Change> changes) {
    /** A cell was given a shape, or emptied if that is null. */
    record Change(int column, int row, Shape shape) {
        void applyTo(TileLayer<?> layer) {
            if (shape == null) {
                layer.clearTile(column, row);
            } else {
                layer.setTile(column, row, shape);
            }
        }
    }

    Cells with(Change change) {
        List<Change> more = new ArrayList<>(changes);
        more.add(change);
        return new Cells(columns, rows, width, height, more);
    }

    /** Returns a layer's outline after one more change. */
    Outline changed(Outline outline, Change change) {
        List<Convex> parts = new ArrayList<>(outline.parts());
        parts.removeIf(part -> part.column == change.column && part.row == change.row);
        for (int i = 0; change.shape != null && i < change.shape.partCount(); i++) {
            double x = change.column * width;
            parts.add(new Convex(change.shape.part(i), 0, x, change.row * height, change.column, change.row));
        }
        return outline.with(parts);
    }

    Shape tile(int column, int row) {
        for (int i = changes.size() - 1; i >= 0; i--) {
            if (changes.get(i).column == column && changes.get(i).row == row) return changes.get(i).shape;
        }
        return null;
    }
}
