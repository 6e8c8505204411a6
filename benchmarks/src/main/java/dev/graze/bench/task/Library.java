package dev.graze.bench.task;

/** Who does a task, and how. The variants of one library share a column, which shows the fastest. */
public enum Library {
    GRAZE("Graze"),
    JTS("JTS"),
    DYN4J("dyn4j"),
    /** Casts a ray as a row of box queries. */
    DYN4J_PIECES("dyn4j"),
    /** Has wider fat bounds than by default. */
    DYN4J_WIDE("dyn4j"),
    /** Tests shapes by separating axes. */
    DYN4J_SAT("dyn4j"),
    /** Tests shapes by GJK. */
    DYN4J_GJK("dyn4j"),
    JBOX2D("JBox2D");

    private final String column;

    Library(String column) {
        this.column = column;
    }

    String column() {
        return column;
    }
}
