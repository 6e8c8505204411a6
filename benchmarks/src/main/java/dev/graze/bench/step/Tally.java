package dev.graze.bench.step;

import dev.graze.api.Contact;
import dev.graze.api.Region;
import org.jspecify.annotations.Nullable;

/** Counts ends and adds up the regions of begins, so that no contender's work can be optimised away. */
final class Tally implements Listener {
    private long sum;

    long sum() {
        return sum;
    }

    @Override
    public void begin(Contact<@Nullable Void> contact) {
        sum += contact.region().code();
    }

    @Override
    public void begin(int a, int b, Region region) {
        sum += region.code();
    }

    @Override
    public void end(Contact<@Nullable Void> contact) {
        sum++;
    }

    @Override
    public void end(int a, int b) {
        sum++;
    }
}
