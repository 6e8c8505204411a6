package dev.graze.engine.model;

import dev.graze.api.TileLayer;
import java.util.ArrayList;
import java.util.List;

/** A tile layer's grid, as every change that it has had. Immutable. */
record Cells(int columns, int rows, double width, double height, List<Change> changes) {
    /** A cell was given a kind, or emptied if that is null. */
    record Change(int column, int row, TileLayer.Kind kind) {
        void applyTo(TileLayer<?> layer) {
            if (kind == null) {
                layer.clearTile(column, row);
            } else if (kind.tag() == 0 && kind.oneWay() == null) {
                layer.setTile(column, row, kind.shape());
            } else {
                layer.setKind(column, row, kind);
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
        for (int i = 0; change.kind != null && i < change.kind.shape().partCount(); i++) {
            double x = change.column * width;
            parts.add(new Convex(change.kind.shape().part(i), 0, x, change.row * height, change.column, change.row));
        }
        return outline.with(parts);
    }

    /** Returns 0 for an empty cell. */
    int tag(int column, int row) {
        return kind(column, row) == null ? 0 : kind(column, row).tag();
    }

    TileLayer.Kind kind(int column, int row) {
        for (int i = changes.size() - 1; i >= 0; i--) {
            if (changes.get(i).column == column && changes.get(i).row == row) return changes.get(i).kind;
        }
        return null;
    }
}
