package dev.graze.engine.contact;

import dev.graze.api.Region;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.store.ShapeKind;
import dev.graze.internal.PairList;
import dev.graze.internal.Room;
import dev.graze.narrow.internal.Manifold;
import java.io.IOException;

/**
 * The geometry of a frame's {@link ShapeKind#COMPLEX} contacts. Each of those has a slot, and a slot has two
 * <em>views</em> side by side, the default order and then the swapped one, with five numbers and four ints each. A
 * view that has yet to be worked out has no region.
 */
public final class Manifolds {
    /** The time of a contact that was not made during a sweep. */
    public static final double NO_IMPACT = -1;

    static final int NORMAL_X = 0;
    static final int NORMAL_Y = 1;
    static final int DEPTH = 2;
    static final int POINT_X = 3;
    static final int POINT_Y = 4;

    static final int REGION = 0;
    static final int COLUMN = 1;
    static final int ROW = 2;
    static final int TAG = 3;

    private static final int NONE = -1;
    private static final int NO_REGION = 0;
    private static final int VIEWS = 2;
    private static final int NUMBERS = 5;
    private static final int INTS = 4;

    /** By contact: its slot, or {@link #NONE}. It is not filled while {@code count} is 0. */
    private int[] slots = {};

    private int count;
    private double[] times = {};

    /** By slot: whether the mover is known not to be deep in a tile layer. */
    private boolean[] shallow = {};

    private double[] numbers = {};
    private int[] ints = {};

    Manifolds() {}

    /** Gives each complex contact of a frame a slot, and returns their number. */
    public int assignSlots(PairList pairs, Poses poses, boolean mayHaveAny) {
        count = 0;
        if (!mayHaveAny) return 0;
        if (slots.length < pairs.size()) slots = new int[Room.around(pairs.size())];
        int next = 0;
        for (int i = 0; i < pairs.size(); i++) {
            int kinds = poses.kind(PairList.low(pairs.get(i))) | poses.kind(PairList.high(pairs.get(i)));
            slots[i] = (kinds & ShapeKind.COMPLEX) != 0 ? next++ : NONE;
        }
        if (times.length < next) allocate(next);
        count = next;
        return count;
    }

    /** Empties a contact's slot, so that its geometry is worked out when it is read. */
    public void clear(int contact) {
        times[slots[contact]] = NO_IMPACT;
        shallow[slots[contact]] = false;
        ints[INTS * view(contact, false) + REGION] = NO_REGION;
        ints[INTS * view(contact, true) + REGION] = NO_REGION;
    }

    /** Returns whether a contact has a slot. */
    public boolean has(int contact) {
        return count > 0 && slots[contact] != NONE;
    }

    /** Sets one view of a contact. Threads may call it at once for different contacts. */
    public void set(int contact, boolean swapped, Manifold manifold, double timeOfImpact) {
        int view = view(contact, swapped);
        times[slots[contact]] = timeOfImpact;
        numbers[NUMBERS * view + NORMAL_X] = manifold.normalX;
        numbers[NUMBERS * view + NORMAL_Y] = manifold.normalY;
        numbers[NUMBERS * view + DEPTH] = manifold.depth;
        numbers[NUMBERS * view + POINT_X] = manifold.pointX;
        numbers[NUMBERS * view + POINT_Y] = manifold.pointY;
        ints[INTS * view + REGION] = manifold.region.code();
        ints[INTS * view + COLUMN] = manifold.part.column;
        ints[INTS * view + ROW] = manifold.part.row;
        ints[INTS * view + TAG] = manifold.part.tag;
    }

    /** Gives a contact the geometry of one of another frame. */
    public void copy(int contact, Manifolds from, int source) {
        if (from.isSet(source, false) || from.isSet(source, true)) {
            copySlots(from, from.slots[source], slots[contact], 1);
        } else {
            clear(contact);
            shallow[slots[contact]] = from.isShallow(source);
        }
    }

    /** Returns whether any contact was made during a sweep. */
    public boolean hasImpacts() {
        for (int slot = 0; slot < count; slot++) {
            if (times[slot] != NO_IMPACT) return true;
        }
        return false;
    }

    /** Returns the share of a sweep before a contact, or {@link #NO_IMPACT}. */
    public double timeOfImpact(int contact) {
        return has(contact) ? times[slots[contact]] : NO_IMPACT;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isSet(int contact, boolean swapped) {
        return integer(contact, swapped, REGION) != NO_REGION;
    }

    boolean isShallow(int contact) {
        return shallow[slots[contact]];
    }

    void markShallow(int contact) {
        shallow[slots[contact]] = true;
    }

    boolean isWhole(int contact) {
        return isSet(contact, false) && isSet(contact, true);
    }

    double number(int contact, boolean swapped, int field) {
        return numbers[NUMBERS * view(contact, swapped) + field];
    }

    int integer(int contact, boolean swapped, int field) {
        return ints[INTS * view(contact, swapped) + field];
    }

    /** Becomes a copy of the geometry of so many contacts, in arrays that suit it. */
    void setAll(Manifolds other, int contacts) {
        int used = other.count > 0 ? contacts : 0;
        if (!Room.suits(slots.length, used)) slots = new int[Room.around(used)];
        if (!Room.suits(times.length, other.count)) allocate(other.count);
        count = other.count;
        System.arraycopy(other.slots, 0, slots, 0, used);
        copySlots(other, 0, 0, count);
    }

    /** Writes both views of a contact, which have been worked out. */
    void write(int contact, BodyOutput out) throws IOException {
        out.putNumber(times[slots[contact]]);
        for (int view = view(contact, false); view <= view(contact, true); view++) {
            for (int field = 0; field < NUMBERS; field++) out.putNumber(numbers[NUMBERS * view + field]);
            for (int field = 0; field < INTS; field++) out.putInt(ints[INTS * view + field]);
        }
    }

    void read(int contact, BodyInput in) throws IOException {
        double time = in.getNumber();
        BodyInput.require(time == NO_IMPACT || (time >= 0 && time <= 1), "a contact's time");
        times[slots[contact]] = time;
        for (int view = view(contact, false); view <= view(contact, true); view++) {
            for (int field = 0; field < NUMBERS; field++) numbers[NUMBERS * view + field] = in.getMeasure();
            for (int field = 0; field < INTS; field++) ints[INTS * view + field] = in.getInt();
            int region = ints[INTS * view + REGION];
            BodyInput.require(region > NO_REGION && region <= Region.CENTER.code(), "a contact's region");
        }
    }

    private int view(int contact, boolean swapped) {
        return VIEWS * slots[contact] + (swapped ? 1 : 0);
    }

    private void copySlots(Manifolds from, int source, int target, int length) {
        System.arraycopy(from.times, source, times, target, length);
        System.arraycopy(from.shallow, source, shallow, target, length);
        System.arraycopy(
                from.numbers, VIEWS * NUMBERS * source, numbers, VIEWS * NUMBERS * target, VIEWS * NUMBERS * length);
        System.arraycopy(from.ints, VIEWS * INTS * source, ints, VIEWS * INTS * target, VIEWS * INTS * length);
    }

    /** The length of {@code times} is the capacity, so it is 0 until all the other arrays have been made. */
    private void allocate(int wanted) {
        times = new double[0];
        numbers = new double[VIEWS * NUMBERS * Room.around(wanted)];
        shallow = new boolean[Room.around(wanted)];
        ints = new int[VIEWS * INTS * Room.around(wanted)];
        times = new double[Room.around(wanted)];
    }
}
