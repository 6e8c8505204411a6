package dev.graze.engine.model;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What a game may do, each with how often it is drawn. */
enum Operation {
    STEP(20, game -> game.steps.step()),
    ADD(16, game -> game.changes.add()),
    ADD_FLOOR(2, game -> game.changes.addFloor()),
    ADD_TILES(1, game -> game.changes.addTiles()),
    REMOVE(8, (game, body) -> game.changes.remove(body)),
    REPLACE(4, (game, body) -> game.changes.replace(body)),
    CLEAR(1, game -> game.changes.seldomClear()),
    NUDGE(16, (game, body) -> game.changes.nudge(body)),
    PLACE(6, (game, body) -> game.changes.placeAnywhere(body)),
    PLACE_FLUSH(8, (game, body) -> game.changes.placeFlush(body)),
    PLACE_MANY(4, game -> game.changes.placeMany()),
    SET_SHAPE(6, (game, body) -> game.changes.setShape(body)),
    SET_ROTATION(3, (game, body) -> game.changes.setRotation(body)),
    SET_TILE(5, game -> game.changes.setTile()),
    FILL(1, game -> game.changes.fill()),
    ATTACH(4, (game, body) -> game.families.attach(body)),
    DETACH(2, (game, body) -> game.families.detach(body)),
    MIRROR(2, (game, body) -> game.families.mirror(body)),
    SET_DATA(2, (game, body) -> game.changes.setData(body)),
    SET_LAYERS(5, (game, body) -> game.changes.setLayers(body)),
    SET_MASK(3, (game, body) -> game.changes.setMask(body)),
    SET_SOLID_MASK(2, (game, body) -> game.changes.setSolidMask(body)),
    SET_SENSOR(3, (game, body) -> game.changes.setSensor(body)),
    SET_ONE_WAY(3, (game, body) -> game.changes.setOneWay(body)),
    SET_SWEPT(5, (game, body) -> game.changes.setSwept(body)),
    SET_ENABLED(4, (game, body) -> game.changes.setEnabled(body, !game.dice.oneIn(3))),
    RESPAWN(3, (game, body) -> game.changes.respawn(body)),
    LISTEN(4, game -> game.steps.listen()),
    CLOSE(2, game -> game.steps.close()),
    SET_FILTER(2, game -> game.steps.setFilter()),
    CHANGE_MOOD(2, game -> game.model.mood++),
    MOVE(24, (game, body) -> game.moves.move(body)),
    PUSH_OUT(6, (game, body) -> game.moves.pushOut(body)),
    SET_WEIGHT(2, (game, body) -> game.crowds.setWeight(body)),
    MOVE_CROWD(4, game -> game.crowds.move()),
    PLACE_NEAR(3, (game, body) -> game.crowds.placeNear(body)),
    WALK(12, (game, body) -> game.walks.walk(body)),
    ADJUST_WALKER(10, game -> game.gaits.adjust()),
    MOVE_PLATFORM(6, (game, body) -> game.platforms.move(body, 0)),
    TURN_PLATFORM(3, (game, body) -> game.platforms.move(body, game.dice.pick(0.02, -0.1, 0.4, -Math.PI / 2))),
    QUERY(30, game -> game.queries.ask()),
    DRAW(2, game -> game.audit.checkDrawing()),
    AUDIT(4, game -> game.audit.checkSomething()),
    SNAPSHOT(5, game -> game.rollbacks.snapshot()),
    RESTORE(4, game -> game.rollbacks.restore()),
    SAVE(2, game -> new Copies(game).goOnWithOne()),
    REFUSE(6, (game, body) -> game.refusals.tryOne(body));

    final int weight;
    final Consumer<Game> action;

    Operation(int weight, Consumer<Game> action) {
        this.weight = weight;
        this.action = action;
    }

    Operation(int weight, BiConsumer<Game, Body> action) {
        this(weight, game -> {
            Body body = game.target();
            if (body != null) action.accept(game, body);
        });
    }

    /** Returns whether every game has it. */
    boolean isBasic() {
        return this == STEP || this == ADD || this == NUDGE || this == AUDIT;
    }

    boolean leavesPlainBoxes() {
        return this == ADD_TILES || this == SET_ROTATION || this == SET_SWEPT || this == TURN_PLATFORM;
    }

    boolean isAllowedInListener() {
        return this != STEP;
    }

    /** Returns whether a restore undoes it. */
    boolean canBeUndone() {
        return this != LISTEN && this != CLOSE && this != SNAPSHOT && this != RESTORE && this != SAVE;
    }
}
