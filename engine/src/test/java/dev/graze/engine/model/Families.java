package dev.graze.engine.model;

import static dev.graze.engine.model.Checks.require;
import static dev.graze.engine.model.Checks.requireEqual;
import static dev.graze.engine.model.Checks.requireRefused;

import dev.graze.api.Collider;
import dev.graze.api.Shape;
import java.util.List;

/** Attaches, mirrors and detaches, and keeps the model's children in their parents' frames. */
final class Families {
    private final Game game;

    Families(Game game) {
        this.game = game;
    }

    void attach(Body child) {
        Body parent =
                game.dice.oneIn(2) ? game.any(each -> game.model.familyOf(each).size() > 1) : null;
        attach(child, parent != null ? parent : game.any(each -> true), game.dice.offset(4), game.dice.offset(4));
    }

    private void attach(Body child, Body parent, double x, double y) {
        Runnable call = () -> child.handle.attachTo(parent.handle, x, y);
        if (child == parent
                || parent.attachment != null
                || game.model.familyOf(child).size() > 1
                || child.gait != null
                || child.cells != null
                || (child.isStatic && !parent.isStatic)) {
            requireRefused(IllegalArgumentException.class, "a child or a parent of the wrong kind", call);
            return;
        }
        call.run();
        game.model.edit(child).attachment =
                new Attachment(parent.handle, x, y, child.ownShape(), child.ownRotation(), child.isSwitchedOn());
        follow();
        Body placed = game.model.edit(child);
        placed.teleport(placed.x, placed.y);
        game.tally.add(Tally.Kind.ATTACHMENT);
    }

    void detach(Body body) {
        body.handle.detach();
        Body next = game.model.edit(body);
        next.setEnabled(next.isSwitchedOn());
        next.attachment = null;
    }

    void mirror(Body target) {
        Body parent = game.model.edit(game.model.bodies.get(target.family()));
        parent.mirrorsX = game.dice.oneIn(2);
        parent.mirrorsY = game.dice.oneIn(3);
        parent.handle.setChildrenMirroredX(parent.mirrorsX);
        parent.handle.setChildrenMirroredY(parent.mirrorsY);
    }

    /** Returns whether a body is a child, and if so checks that a call which would move it is refused. */
    boolean isRefused(Body body, Runnable move) {
        if (body.attachment != null) requireRefused(IllegalStateException.class, "a move of a child", move);
        return body.attachment != null;
    }

    /** Brings every child to its parent. The world's position stands if it differs only by rounding. */
    void follow() {
        for (Body child : game.model.present(each -> each.attachment != null)) {
            Attachment set = child.attachment;
            Body parent = game.model.bodies.get(child.family());
            double x = parent.mirrorsX ? parent.shape.minX() + parent.shape.maxX() - set.offsetX() : set.offsetX();
            double y = parent.mirrorsY ? parent.shape.minY() + parent.shape.maxY() - set.offsetY() : set.offsetY();
            double missX = parent.x + x * Math.cos(parent.rotation) - y * Math.sin(parent.rotation) - child.handle.x();
            double missY = parent.y + x * Math.sin(parent.rotation) + y * Math.cos(parent.rotation) - child.handle.y();
            double rounding = parent.rotation == 0 ? 0 : Way.at(parent).slack(parent) + 1e-13;
            require(Math.hypot(missX, missY) <= rounding, "a child is at its offset", child, parent, child.handle);

            Shape shape = parent.mirrorsY ? set.shape().rotated(Math.PI) : set.shape();
            if (parent.mirrorsX != parent.mirrorsY) shape = shape.mirroredX();
            double rotation = parent.rotation + (parent.mirrorsX == parent.mirrorsY ? 1 : -1) * set.rotation();
            boolean enabled = set.enabled() && parent.enabled;
            boolean isSamePose = shape.equals(child.shape) && rotation == child.rotation;
            if (isSamePose && enabled == child.enabled && child.x == child.handle.x() && child.y == child.handle.y()) {
                continue;
            }
            Body next = game.model.edit(child);
            if (!isSamePose) next.reshape(shape, rotation);
            next.place(child.handle.x(), child.handle.y());
            next.setEnabled(enabled);
        }
    }

    void check(Body body) {
        Collider<Integer> handle = body.handle;
        Attachment set = body.attachment;
        boolean isSame = handle.parent() == (set == null ? null : set.parent())
                && handle.offsetX() == (set == null ? 0 : set.offsetX())
                && handle.offsetY() == (set == null ? 0 : set.offsetY())
                && handle.childrenMirroredX() == body.mirrorsX
                && handle.childrenMirroredY() == body.mirrorsY;
        require(isSame, "the getters of a family give what was set", body, handle);
        List<Collider<Integer>> children =
                game.model.present(each -> each.attachment != null && each.attachment.parent() == handle).stream()
                        .map(each -> each.handle)
                        .toList();
        requireEqual(handle.children(), body.removed ? List.of() : children, "the children, by id", body);
    }
}
