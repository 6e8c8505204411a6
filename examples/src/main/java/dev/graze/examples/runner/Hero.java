package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.Hit;
import dev.graze.api.Move;
import dev.graze.api.Shape;
import dev.graze.api.Side;
import dev.graze.api.Tile;
import dev.graze.api.Walker;
import dev.graze.api.World;
import dev.graze.examples.demo.Key;
import java.util.Set;

/** How the hero runs, jumps and strikes. Graze keeps no velocities, so they are here. */
final class Hero {

    /** Layers, by which the listeners choose their contacts. */
    static final long BODY = 2;

    static final long BLADE = 4;

    private static final double RUN_SPEED = 4;
    private static final double GRIP = 1;
    private static final double GRIP_ON_ICE = 0.08;
    private static final double JUMP_SPEED = 8;
    private static final double GRAVITY = 0.5;
    private static final int SWING_FRAMES = 12;

    final Collider<Kind> body;
    final Walker<Kind> walker;
    final Collider<Kind> sword;
    double speedX;
    double speedY;

    private boolean heldJump;
    private int swingLeft;

    Hero(World<Kind> world, double x, double y) {
        body = world.add(Kind.HERO, Shape.box(16, 24), x, y);
        body.setLayers(BODY);
        walker = world.newWalker(body);
        sword = world.add(Kind.SWORD, Shape.polygon(0, -2, 22, -2, 28, 0, 22, 2, 0, 2), 0, 0);
        sword.setLayers(BLADE);
        sword.setSensor(true);
        sword.setEnabled(false);
        sword.attachTo(body, 14, 12);
    }

    /** Plays one frame. The side of each hit, which is the obstacle's, says which speed is lost. */
    Move<Kind> move(Set<Key> keys) {
        Tile<Kind> tile = walker.floorTile();
        int material = tile == null ? 0 : tile.tag();
        run(Key.axis(keys, Key.LEFT, Key.RIGHT), material == Level.ICE ? GRIP_ON_ICE : GRIP);
        jump(keys.contains(Key.JUMP));
        swing(keys.contains(Key.ATTACK));
        if (keys.contains(Key.DOWN)) walker.dropThrough();
        speedY -= GRAVITY * walker.upY();

        Move<Kind> move = walker.walk(speedX + (material == Level.CONVEYOR ? Level.CONVEYOR_SPEED : 0), speedY);
        for (Hit<Kind> hit : move.hits()) {
            if (hit.other().isSensor()) continue;
            if (hit.side() == Side.TOP || hit.side() == Side.BOTTOM) speedY = 0;
            else speedX = 0;
        }
        return move;
    }

    void setUpsideDown(boolean upsideDown) {
        walker.setUpDirection(0, upsideDown ? -1 : 1);
        body.setChildrenMirroredY(upsideDown);
    }

    private void run(int direction, double grip) {
        speedX += Math.max(-grip, Math.min(grip, direction * RUN_SPEED - speedX));
        if (direction != 0) body.setChildrenMirroredX(direction < 0);
    }

    /** A wall jump takes a new press of the key. */
    private void jump(boolean held) {
        boolean offWall = held && !heldJump && walker.onWall() && !walker.onFloor();
        if (offWall) speedX = RUN_SPEED * walker.wallNormalX();
        if (offWall || (held && walker.onFloor())) speedY = JUMP_SPEED * walker.upY();
        heldJump = held;
    }

    /** The swing is written for a hero who faces right and stands upright. Mirroring does the rest. */
    private void swing(boolean held) {
        if (swingLeft > 0) {
            swingLeft--;
        } else if (held) {
            swingLeft = SWING_FRAMES;
        }
        sword.setEnabled(swingLeft > 0);
        sword.setRotation(0.15 * swingLeft - 0.6);
    }
}
