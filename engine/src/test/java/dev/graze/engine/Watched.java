package dev.graze.engine;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Watches objects without keeping them alive. */
final class Watched {
    private final List<WeakReference<Object>> references = new ArrayList<>();

    <V> V add(V object) {
        references.add(new WeakReference<>(object));
        return object;
    }

    int size() {
        return references.size();
    }

    /** Returns the names of those that a full collection leaves. */
    List<String> survivors() {
        System.gc();
        List<String> names = new ArrayList<>();
        for (WeakReference<Object> reference : references) {
            Object object = reference.get();
            if (object != null) names.add(object.toString());
        }
        return names;
    }
}
