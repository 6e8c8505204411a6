package dev.graze.tiled;

import dev.graze.levels.Fault;

/** A map cannot be read or loaded. The message names the file and, if there is one, the layer and the object. */
public final class TiledException extends RuntimeException {

    private static final long serialVersionUID = 1;

    TiledException(String source, Fault fault) {
        this(source, fault, true);
    }

    /** A game may skip, and collect, a great many: those have no stack trace. */
    TiledException(String source, Fault fault, boolean hasStackTrace) {
        super(fault.in(source).getMessage(), fault.getCause(), true, hasStackTrace);
    }
}
