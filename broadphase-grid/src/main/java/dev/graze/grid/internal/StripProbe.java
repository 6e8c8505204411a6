package dev.graze.grid.internal;

/** Looks boxes up in the strips of a band that they are not in. */
final class StripProbe {
    /** Cutting a box into pieces pays while there are this many entries to each piece. */
    private static final int ENTRIES_PER_PIECE = 16;

    /** Sorting a band to search its rows pays while it has this many entries to each row searched. */
    private static final int ENTRIES_PER_ROW = 4;

    private final Hits hits;
    private final Span span = new Span();

    StripProbe(Hits hits) {
        this.hits = hits;
    }

    /** Returns whether one band's boxes fit another's lanes, and cross far fewer of its rows than it has entries. */
    boolean areFewAndFit(Band guests, Band host, BoxTable boxes) {
        Entries entries = guests.unsorted();
        int rowsLeft = host.unsorted().size() / ENTRIES_PER_ROW - entries.size();
        for (int e = 0; e < entries.size() && rowsLeft >= 0; e++) {
            int index = Entries.index(entries.labelAt(e));
            if (host.layout().isTooLarge(boxes.halfSize(index))) return false;
            span.set(boxes, index, host.layout());
            rowsLeft -= host.layout().rowsCrossed(span.top, span.height);
        }
        return rowsLeft >= 0;
    }

    /** Finds the pairs between two bands. No guest may be too large for the host. */
    void findPairs(Band guests, Band host, BoxTable boxes) {
        Strips strips = host.sorted();
        int widest = host.widest();
        Entries entries = guests.unsorted();
        for (int e = 0; e < entries.size() && hits.isWanted(); e++) {
            long label = entries.labelAt(e);
            if (Entries.isGhost(label)) continue;
            span.set(boxes, Entries.index(label), host.layout());
            probe(Entries.index(label), host.layout(), strips, widest);
        }
    }

    /**
     * Finds the pairs of a box of any size, and returns how many entries and rows it looked at. A box that is too large
     * for the band's lanes is cut into pieces, which may repeat a pair.
     */
    long findPairs(Band band, int index, double minX, double minY, double maxX, double maxY) {
        Layout layout = band.layout();
        if (!layout.isTooLarge(Sample.halfSize(minX, minY, maxX, maxY))) {
            return probePiece(band, index, minX, minY, maxX, maxY);
        }
        double columns = layout.piecesFor(maxX - minX);
        double rows = layout.piecesFor(maxY - minY);
        boolean isTooFar = layout.isTooLarge(Sample.halfSize(minX, minY, minX, minY))
                || layout.isTooLarge(Sample.halfSize(maxX, maxY, maxX, maxY));
        if (isTooFar || columns * rows * ENTRIES_PER_PIECE > band.unsorted().size()) return offerAll(band, index);
        long work = 0;
        for (int row = 0; row < rows; row++) {
            double top = cut(minY, maxY, row / rows);
            double bottom = cut(minY, maxY, (row + 1) / rows);
            for (int column = 0; column < columns; column++) {
                double left = cut(minX, maxX, column / columns);
                work += probePiece(band, index, left, top, cut(minX, maxX, (column + 1) / columns), bottom);
            }
        }
        return work;
    }

    private static double cut(double min, double max, double share) {
        return share == 1 ? max : min + (max - min) * share;
    }

    private int probePiece(Band band, int index, double minX, double minY, double maxX, double maxY) {
        span.set(minX, minY, maxX, maxY, band.layout());
        return probe(index, band.layout(), band.sorted(), band.widest());
    }

    private int offerAll(Band band, int index) {
        Entries entries = band.unsorted();
        for (int e = 0; e < entries.size(); e++) {
            long label = entries.labelAt(e);
            if (!Entries.isGhost(label)) hits.offer(Entries.withIndex(label, index), label);
        }
        return entries.size();
    }

    private int probe(int index, Layout layout, Strips strips, int widest) {
        long turned = Entries.turned(span.lanes());
        // Entries lie in the cell of their left edge, so the run starts as far back as the widest box reaches.
        int column = layout.column(span.left - widest);
        int run = Math.min(layout.columnsCrossed(span.left - widest, widest + span.width), strips.tableSize() - 1);
        int row = layout.row(span.top);
        long label = Entries.label(index, 0, row);
        int work = 0;
        for (int lastRow = row + layout.rowsCrossed(span.top, span.height); row <= lastRow; row++) {
            int key = layout.key(row, column);
            int wrapped = key + run - strips.tableSize();
            int end = wrapped < 0 ? strips.end(key + run) : strips.entries().size();
            hits.offerThoseThatMayMeet(turned, label, strips.entries(), strips.start(key), end);
            work += 1 + end - strips.start(key);
            if (wrapped >= 0) hits.offerThoseThatMayMeet(turned, label, strips.entries(), 0, strips.end(wrapped));
            label = Entries.inNextRow(label, 0);
        }
        return work;
    }
}
