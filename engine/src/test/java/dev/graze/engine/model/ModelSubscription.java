package dev.graze.engine.model;

import dev.graze.api.ContactListener;
import dev.graze.api.Subscription;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A listener, with the last contact that it heard for each pair that is open to it. */
final class ModelSubscription implements Subscription {
    private final ContactListener<Integer> listener;
    private final Function<ModelPair, ModelContact> view;
    private final Map<ModelPair.Key, ModelContact> open = new HashMap<>();
    private boolean closed;

    /** {@code view} gives the contact as this listener gets it, or null if the pair does not match. */
    ModelSubscription(ContactListener<Integer> listener, Function<ModelPair, ModelContact> view) {
        this.listener = listener;
        this.view = view;
    }

    /** {@code now} is null if this step did not find the pair. */
    void endIfOver(ModelPair.Key key, ModelPair now) {
        if (closed || (now != null && view.apply(now) != null)) return;
        ModelContact last = open.remove(key);
        if (last != null) listener.end(last);
    }

    void beginOrStay(ModelPair pair) {
        ModelContact contact = view.apply(pair);
        if (closed || contact == null || pair.key().isInterrupted()) return;
        if (open.put(pair.key(), contact) == null) {
            listener.begin(contact);
        } else {
            listener.stay(contact);
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }
}
