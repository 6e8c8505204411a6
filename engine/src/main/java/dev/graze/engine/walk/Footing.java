package dev.graze.engine.walk;

import dev.graze.api.Move;
import dev.graze.engine.state.BodyInput;
import dev.graze.engine.state.BodyOutput;
import dev.graze.engine.state.Hash;
import dev.graze.engine.store.Refs;
import java.io.IOException;

/**
 * What a walker's last walk, and the platforms since, have found out. It names colliders by their {@link Refs}. Most
 * walks meet no wall and no ceiling and do not drop, so those three have flags here and are read only if one is set.
 */
final class Footing {
    final SurfaceContact floor = new SurfaceContact();
    final SurfaceContact wall = new SurfaceContact();
    final SurfaceContact ceiling = new SurfaceContact();
    final DropLine drop = new DropLine();
    boolean onWall;
    boolean onCeiling;
    boolean dropping;

    /** Where that was true. If the game has put the walker elsewhere, the floor is looked for again. */
    double x = Double.NaN;

    double y = Double.NaN;

    /** What last carried it, which is never a child, and how far. */
    long carrier = Refs.NONE;

    double carriedX;
    double carriedY;
    boolean carriedSinceWalk;
    long crusher = Refs.NONE;

    void set(Footing other) {
        floor.set(other.floor);
        onWall = other.onWall;
        onCeiling = other.onCeiling;
        dropping = other.dropping;
        if (onWall) wall.set(other.wall);
        if (onCeiling) ceiling.set(other.ceiling);
        if (dropping) drop.set(other.drop);
        x = other.x;
        y = other.y;
        carrier = other.carrier;
        carriedX = other.carriedX;
        carriedY = other.carriedY;
        carriedSinceWalk = other.carriedSinceWalk;
        crusher = other.crusher;
    }

    long hash(long start, Refs<?> refs) {
        long hash = Hash.add(Hash.add(floor.hash(start, refs), refs.id(carrier), refs.id(crusher)), x, y);
        hash = Hash.add(Hash.add(hash, carriedX, carriedY), carriedSinceWalk);
        hash = Hash.add(onWall ? wall.hash(hash, refs) : hash, onWall);
        hash = Hash.add(onCeiling ? ceiling.hash(hash, refs) : hash, onCeiling);
        return Hash.add(dropping ? drop.hash(hash, refs) : hash, dropping);
    }

    void write(BodyOutput out, Refs<?> refs) throws IOException {
        floor.write(out, refs);
        out.putFlag(onWall);
        if (onWall) wall.write(out, refs);
        out.putFlag(onCeiling);
        if (onCeiling) ceiling.write(out, refs);
        out.putFlag(dropping);
        if (dropping) drop.write(out, refs);
        out.putNumbers(x, y);
        refs.write(carrier, out);
        out.putNumbers(carriedX, carriedY);
        out.putFlag(carriedSinceWalk);
        refs.write(crusher, out);
    }

    void read(BodyInput in, Refs<?> refs) throws IOException {
        floor.read(in, refs);
        onWall = in.getFlag();
        if (onWall) wall.read(in, refs);
        onCeiling = in.getFlag();
        if (onCeiling) ceiling.read(in, refs);
        dropping = in.getFlag();
        if (dropping) drop.read(in, refs);
        x = in.getNumber();
        y = in.getNumber();
        carrier = refs.read(in);
        carriedX = in.getMeasure();
        carriedY = in.getMeasure();
        carriedSinceWalk = in.getFlag();
        crusher = refs.read(in);
    }

    boolean onFloor(Refs<?> refs) {
        return refs.enabledId(floor.ref) >= 0;
    }

    void standOn(SurfaceContact surface, double normalX, double normalY) {
        floor.set(surface);
        floor.setNormal(normalX, normalY);
    }

    /** Ends standing on, and dropping from, what is no floor with new settings. */
    void keepWhatIsFloor(WalkerSettings settings) {
        if (!settings.isFloor(floor.normalX, floor.normalY)) floor.clear();
        dropping = dropping && drop.isWalkable(settings);
    }

    void carry(long by, double dx, double dy) {
        carrier = by;
        carriedX = dx;
        carriedY = dy;
        carriedSinceWalk = true;
    }

    /** Takes the end of a walk that has met no wall and no ceiling. */
    void afterWalk(Move<?> move) {
        onWall = false;
        onCeiling = false;
        x = move.x();
        y = move.y();
        if (!carriedSinceWalk) {
            carriedX = 0;
            carriedY = 0;
            carrier = Refs.NONE;
        }
        carriedSinceWalk = false;
    }

    /** Takes the end of a walk, with the wall and the ceiling that its stride has met. */
    void afterWalk(Move<?> move, Stride stride) {
        afterWalk(move);
        onWall = stride.wall.isSet();
        onCeiling = stride.ceiling.isSet();
        if (onWall) wall.set(stride.wall);
        if (onCeiling) ceiling.set(stride.ceiling);
    }
}
