package dev.graze.examples.scene;

import dev.graze.api.Contact;
import dev.graze.api.ContactListener;
import dev.graze.api.Side;
import dev.graze.api.World;
import java.util.Random;

/**
 * A swarm between four static walls, whose actors turn away from what they touch. Each contact is a vote for a
 * direction, and the votes are counted before the next move, so the order of the contacts makes no difference.
 */
final class Bounce extends BoxScene {
    private static final int WALLS = 4;
    private static final int THICKNESS = 24;

    /** A wall outvotes any number of neighbours, who could otherwise push an actor through it. */
    private static final int WALL_VOTES = 1 << 24;

    private final int[] votesX;
    private final int[] votesY;

    Bounce(int actors, long seed) {
        super(actors, new BoxArrays(actors, WALLS));
        votesX = new int[actors];
        votesY = new int[actors];
        Arena arena = Arena.holding(actors, Arena.SWARM_SPACING);
        Random random = new Random(seed);
        for (int i = 0; i < actors; i++) {
            arena.scatter(boxes, i, random);
            // An actor can turn away only along an axis on which it moves.
            while (boxes.vx[i] == 0 || boxes.vy[i] == 0) Arena.launch(boxes, i, SPEED, random);
        }
        double length = arena.side() + 2 * THICKNESS;
        wall(actors, -THICKNESS, -THICKNESS, length, THICKNESS);
        wall(actors + 1, -THICKNESS, arena.side(), length, THICKNESS);
        wall(actors + 2, -THICKNESS, -THICKNESS, THICKNESS, length);
        wall(actors + 3, arena.side(), -THICKNESS, THICKNESS, length);
    }

    @Override
    public void populate(World<?> empty) {
        super.populate(empty);
        listenTo(empty);
    }

    @Override
    public void advance() {
        move(boxes.x, boxes.vx, votesX);
        move(boxes.y, boxes.vy, votesY);
    }

    @Override
    public boolean reactsToContacts() {
        return true;
    }

    @Override
    public void touch(int first, int second) {
        int mover = Math.min(first, second);
        int obstacle = Math.max(first, second);
        turn(mover, obstacle, sideOf(mover, obstacle));
    }

    private <T> void listenTo(World<T> world) {
        world.addListener(new ContactListener<T>() {
            @Override
            public void begin(Contact<T> contact) {
                stay(contact);
            }

            @Override
            public void stay(Contact<T> contact) {
                turn(contact.a().id(), contact.b().id(), contact.side());
            }
        });
    }

    private void turn(int mover, int obstacle, Side side) {
        int[] votes = side == Side.LEFT || side == Side.RIGHT ? votesX : votesY;
        int away = side == Side.LEFT || side == Side.TOP ? -1 : 1;
        if (boxes.isStatic(obstacle)) {
            votes[mover] += away * WALL_VOTES;
        } else {
            votes[mover] += away;
            votes[obstacle] -= away;
        }
    }

    /** The side that a world with y down reports, for libraries that report only pairs. */
    private Side sideOf(int mover, int obstacle) {
        double up = boxes.y[mover] + boxes.height[mover] - boxes.y[obstacle];
        double down = boxes.y[obstacle] + boxes.height[obstacle] - boxes.y[mover];
        double left = boxes.x[mover] + boxes.width[mover] - boxes.x[obstacle];
        double right = boxes.x[obstacle] + boxes.width[obstacle] - boxes.x[mover];
        if (Math.min(up, down) <= Math.min(left, right)) return up <= down ? Side.TOP : Side.BOTTOM;
        return left <= right ? Side.LEFT : Side.RIGHT;
    }

    private void wall(int index, double x, double y, double width, double height) {
        boxes.x[index] = x;
        boxes.y[index] = y;
        boxes.setSize(index, width, height);
    }

    private static void move(double[] position, double[] speed, int[] votes) {
        for (int i = 0; i < votes.length; i++) {
            if (votes[i] != 0) speed[i] = Math.copySign(speed[i], votes[i]);
            votes[i] = 0;
            position[i] += speed[i];
        }
    }
}
