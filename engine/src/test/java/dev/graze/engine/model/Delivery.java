package dev.graze.engine.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The events that one step owes, worked out one at a time, because each listener may change what the next is owed. */
final class Delivery {
    /** An event that is due, and the pair as the step that it belongs to found it: for an end, the last step. */
    record Due(Hearer hearer, Hearer.Event event, Hearer.Heard heard, Pair found) {}

    private enum Run {
        ENDS,
        BEGINS_AND_STAYS,
        IMPACTS,
        DONE
    }

    private final Model model;
    private final List<Hearer> audience;
    private Run run = Run.ENDS;
    private List<Pair> pairs;

    /** Counts the pairs of the run times the listeners. */
    private int turn;

    private int offered;

    /** Makes the contacts of this step the model's. */
    Delivery(Model model, Map<Integer, Pair> found) {
        this.model = model;
        audience = List.copyOf(model.hearers);
        pairs = List.copyOf(model.pairs.values());
        model.ending = pairs;
        model.pairs = found;
    }

    /**
     * Returns the next event that a listener wants, or null if there is none left. The key of the pair that the world
     * has come to settles an order that is in doubt.
     */
    Due next(int offeredKey) {
        offered = offeredKey;
        while (run != Run.DONE) {
            if (turn == pairs.size() * audience.size()) {
                startNextRun();
                continue;
            }
            Pair pair = pairs.get(turn / audience.size());
            Hearer hearer = audience.get(turn++ % audience.size());
            Due due = hearer.closed ? null : run == Run.ENDS ? end(hearer, pair) : beginOrStay(hearer, pair);
            if (due != null && hearer.wanted.contains(due.event)) return due;
        }
        return null;
    }

    private void startNextRun() {
        run = Run.values()[run.ordinal() + 1];
        turn = 0;
        pairs = new ArrayList<>(model.pairs.values());
        if (run == Run.BEGINS_AND_STAYS) {
            model.ending = List.of();
            for (int id = 0; id < model.bodies.size(); id++) model.releaseIfUnused(model.bodies.get(id));
        } else {
            pairs.removeIf(pair -> !pair.isImpact());
            pairs.sort(Comparator.comparingDouble(Pair::time));
        }
    }

    private Due end(Hearer hearer, Pair last) {
        Pair now = model.pairs.get(last.key());
        if (now != null && now.continues(last) && hearer.match(now) != null) return null;
        Hearer.Heard heard = hearer.open.remove(last.key());
        return heard == null ? null : new Due(hearer, Hearer.Event.END, heard, last);
    }

    private Due beginOrStay(Hearer hearer, Pair pair) {
        Hearer.Heard heard = hearer.match(pair);
        if (heard == null || model.isInterrupted(pair)) return null;
        boolean isOpen = hearer.open.containsKey(pair.key());
        boolean comesEarly = run == Run.BEGINS_AND_STAYS && pair.key() == offered && pair.isImpactInDoubt();
        boolean comesLast = !isOpen && pair.isImpact() && !comesEarly;
        if (comesLast != (run == Run.IMPACTS)) return null;
        hearer.open.put(pair.key(), heard);
        return new Due(hearer, isOpen ? Hearer.Event.STAY : Hearer.Event.BEGIN, heard, pair);
    }
}
