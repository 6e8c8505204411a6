package dev.graze.examples.replay;

import java.util.List;

/** A row of the file as text, and the line on which it starts. */
record Cells(int line, List<String> values) {
    /** Returns how many of the cells are numbers. */
    int numbers() {
        return (int) values.stream().filter(Numbers::isNumber).count();
    }

    /** Returns whether the row can only be a title: nothing in it suggests a box or a header gone wrong. */
    boolean isTitle() {
        List<String> filled = values.stream().filter(cell -> !cell.isEmpty()).toList();
        char first = filled.get(0).charAt(0);
        return numbers() == 0 && filled.size() < Column.COUNT && !Character.isDigit(first) && first != '-';
    }
}
