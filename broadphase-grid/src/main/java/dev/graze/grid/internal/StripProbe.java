package dev.graze.grid.internal;

/** The pairs between two bands: each box of the finer is looked up in the strips of the coarser. */
final class StripProbe {
    private final Hits hits;
    private final Span span = new Span();

    StripProbe(Hits hits) {
        this.hits = hits;
    }

    void findPairs(Band finer, Band coarser, BoxTable boxes) {
        Strips strips = coarser.sorted();
        int widest = coarser.widest();
        Entries entries = finer.unsorted();
        for (int e = 0; e < entries.size() && hits.isWanted(); e++) {
            long label = entries.labelAt(e);
            if (Entries.isGhost(label)) continue;
            span.set(boxes, Entries.index(label), coarser.layout());
            probe(Entries.index(label), coarser.layout(), strips, widest);
        }
    }

    private void probe(int index, Layout layout, Strips strips, int widest) {
        long turned = Entries.turned(span.lanes());
        // Entries lie in the cell of their left edge, so the run starts as far back as the widest box reaches.
        int column = layout.column(span.left - widest);
        int run = Math.min(layout.columnsCrossed(span.left - widest, widest + span.width), strips.tableSize() - 1);
        int row = layout.row(span.top);
        long label = Entries.label(index, 0, row);
        for (int lastRow = row + layout.rowsCrossed(span.top, span.height); row <= lastRow; row++) {
            int key = layout.key(row, column);
            int wrapped = key + run - strips.tableSize();
            int end = wrapped < 0 ? strips.end(key + run) : strips.entries().size();
            hits.offerThoseThatMayMeet(turned, label, strips.entries(), strips.start(key), end);
            if (wrapped >= 0) hits.offerThoseThatMayMeet(turned, label, strips.entries(), 0, strips.end(wrapped));
            label = Entries.inNextRow(label, 0);
        }
    }
}
