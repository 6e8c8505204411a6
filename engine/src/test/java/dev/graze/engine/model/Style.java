package dev.graze.engine.model;

import dev.graze.api.YAxis;
import dev.graze.engine.Graze;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * What one game is like. Each leaves out some kinds of operation altogether, since an engine has paths of its own for
 * worlds that have only boxes, no sensors, no masks and so on.
 *
 * @param population about how many colliders there are
 * @param span the width and height of the field
 * @param origin the field's minimum x and y
 * @param staticEvery one collider in so many is static; 0 for none
 * @param calm a listener acts on one event in so many; 0 for never
 * @param maxContacts 0 for the default
 * @param operations each as often as its weight
 */
record Style(
        int population,
        int span,
        double origin,
        int staticEvery,
        int calm,
        boolean onlyBoxes,
        YAxis axis,
        boolean touchingCounts,
        int maxContacts,
        List<Operation> operations) {
    static Style of(SplittableRandom random, int population) {
        Dice dice = new Dice(random, null);
        boolean isPlain = dice.oneIn(3);
        List<Operation> operations = new ArrayList<>();
        for (Operation each : Operation.values()) {
            boolean isIn = each.isBasic() || (!(isPlain && each.leavesPlainBoxes()) && !dice.oneIn(isPlain ? 3 : 5));
            if (isIn) operations.addAll(Collections.nCopies(each.weight, each));
        }
        return new Style(
                population,
                (int) (Math.sqrt(population) * (population > 50 ? dice.pick(4, 6, 8, 14) : dice.pick(4, 6, 9))),
                dice.pick(0.0, 0.0, -7.0, 3000.0, -1e6, 9e11),
                dice.pick(0, 3, 8, 8),
                dice.pick(0, 1, 4, 16) * population,
                isPlain,
                dice.pick(YAxis.values()),
                !dice.oneIn(isPlain ? 5 : 3),
                dice.oneIn(population > 50 ? 10 : 5) ? 1 + population / 2 + dice.below(2 * population) : 0,
                operations);
    }

    boolean isCrowd() {
        return population > 50;
    }

    boolean has(Operation operation) {
        return operations.contains(operation);
    }

    Graze.Builder builder() {
        return Graze.builder().yAxis(axis).touchingCounts(touchingCounts);
    }

    @Override
    public String toString() {
        return population + " colliders within " + span + " of " + origin + ", " + axis + ", touching " + touchingCounts
                + ", maxContacts " + maxContacts + (onlyBoxes ? ", only boxes" : "");
    }
}
