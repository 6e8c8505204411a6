package dev.graze.examples.replay;

import java.util.Comparator;

/** One box in one step, and the line of the file that it is on. */
record Row(int line, long step, long id, double x, double y, double width, double height) {
    /** No box may reach further from the origin: the limit of a world. */
    static final double MAX_COORDINATE = 1e12;

    static final Comparator<Row> BY_STEP_AND_ID =
            Comparator.comparingLong(Row::step).thenComparingLong(Row::id);
}
