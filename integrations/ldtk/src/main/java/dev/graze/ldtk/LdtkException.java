package dev.graze.ldtk;

import dev.graze.levels.Fault;

/**
 * A project cannot be read, or a level loaded. The message names the file and, if there is one, the level and the
 * layer.
 */
public final class LdtkException extends RuntimeException {

    private static final long serialVersionUID = 1;

    LdtkException(String source, Fault fault) {
        super(fault.in(source).getMessage(), fault.getCause());
    }
}
