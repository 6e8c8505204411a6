package dev.graze.examples.simulate;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Region;
import dev.graze.api.World;
import dev.graze.examples.simulate.Event.Kind;

/** Counts the work and the events of a run, and folds the events, in order, into a checksum. It allocates nothing. */
final class Tally implements ContactListener<Object> {
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final long END_OF_STEP = -1;

    private final long[] beginsByRegion = new long[Region.values().length];
    private long begins;
    private long stays;
    private long ends;
    private long movers;
    private long candidates;
    private long checksum;

    @Override
    public void begin(Contact<Object> contact) {
        begins++;
        beginsByRegion[contact.region().code() - 1]++;
        fold(Event.of(Kind.BEGIN, contact));
    }

    @Override
    public void stay(Contact<Object> contact) {
        stays++;
        fold(Event.of(Kind.STAY, contact));
    }

    @Override
    public void end(Contact<Object> contact) {
        ends++;
        fold(Event.of(Kind.END, contact));
    }

    /** Adds up a step's stats, and makes the checksum tell in which step an event came. */
    void endStep(World.Stats stats) {
        movers += stats.movers();
        candidates += stats.candidates();
        fold(END_OF_STEP);
    }

    long begins() {
        return begins;
    }

    long begins(Region region) {
        return beginsByRegion[region.code() - 1];
    }

    long ends() {
        return ends;
    }

    /** Returns the sum of all steps' contacts. */
    long contacts() {
        return begins + stays;
    }

    long movers() {
        return movers;
    }

    long candidates() {
        return candidates;
    }

    long checksum() {
        return checksum;
    }

    private void fold(long event) {
        long product = (checksum ^ event) * ODD_MULTIPLIER;
        checksum = product ^ product >>> 32;
    }
}
