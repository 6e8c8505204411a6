package dev.graze.engine.move;

import dev.graze.narrow.internal.Box;
import dev.graze.narrow.internal.ContactPatch;
import dev.graze.narrow.internal.Neighbours;
import dev.graze.narrow.internal.Part;
import dev.graze.narrow.internal.Seams;

/** Whether a normal points into another of the surrounding parts, of whichever collider, or of the mover's own. */
final class SeamTest implements Neighbours {
    private final Surroundings<?> surroundings;
    private final Traveller traveller;
    private final Seams seams = new Seams();
    private final ContactPatch patch = new ContactPatch();
    private final Box area = new Box();
    private boolean withOneWay;
    private int index;

    SeamTest(Surroundings<?> surroundings, Traveller traveller) {
        this.surroundings = surroundings;
        this.traveller = traveller;
    }

    /** Takes the mover's part as displaced by (dx, dy). */
    boolean isSeam(Part moverPart, double dx, double dy, Obstacle obstacle, double normalX, double normalY) {
        seams.load(moverPart, dx, dy, obstacle.part, traveller.body().tolerance(obstacle.part.magnitude));
        seams.findPatch(normalX, normalY, patch);
        // A one-way part can be passed, so it hides nothing that is solid.
        withOneWay = obstacle.oneWay != null;
        return seams.isObstacleSeam(patch, obstacle.part, this, false)
                || (traveller.partCount() > 1 && seams.isMoverSeam(patch, moverPart, traveller.ownParts()));
    }

    @Override
    public void open(Box newArea) {
        area.setAround(newArea, 0);
        index = -1;
    }

    @Override
    public boolean next() {
        while (++index < surroundings.size()) {
            Obstacle obstacle = surroundings.get(index);
            if ((withOneWay ? obstacle.blocks() : obstacle.isSolid()) && obstacle.part.meets(area)) return true;
        }
        return false;
    }

    @Override
    public Part part() {
        return surroundings.get(index).part;
    }
}
