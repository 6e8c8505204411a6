package dev.graze.examples.horde;

import dev.graze.api.Collider;
import dev.graze.examples.arcade.Display;
import java.awt.Color;

/** How the game looks, from far above the player. */
final class Screen extends Display<Game> {

    @Override
    protected double cameraX(Game game) {
        return game.player.x();
    }

    @Override
    protected double cameraY(Game game) {
        return game.player.y();
    }

    @Override
    protected double scale() {
        return 1 / 3.0;
    }

    @Override
    protected Color background() {
        return new Color(0xF6F2E8);
    }

    @Override
    protected Color colour(Game game, Collider<?> collider, int tag) {
        return new Color(
                switch ((Game.Kind) collider.data()) {
                    case WALL -> 0xB4AFA6;
                    case EXIT -> 0x9BD8A8;
                    case PLAYER -> 0x1F66C1;
                    case CHASER -> collider.weight() > 3 ? 0x8E1B1B : collider.weight() > 1 ? 0xE0703A : 0xE8BC94;
                });
    }

    @Override
    protected String status(Game game) {
        return game.score() + (game.won ? ". You are out!" : ". The exit is to the right");
    }
}
