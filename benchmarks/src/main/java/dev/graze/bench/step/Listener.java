package dev.graze.bench.step;

import dev.graze.api.ContactListener;
import dev.graze.bench.peer.Events;
import org.jspecify.annotations.Nullable;

/** Hears any contender: Graze through its own listener interface, and the peers through theirs. */
interface Listener extends ContactListener<@Nullable Void>, Events {}
