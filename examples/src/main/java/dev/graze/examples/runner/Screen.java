package dev.graze.examples.runner;

import dev.graze.api.Collider;
import dev.graze.api.TileLayer;
import dev.graze.examples.arcade.Display;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import java.awt.Color;

/** How the game looks, with a camera that follows the hero. */
final class Screen extends Display<Game> {

    @Override
    protected double cameraX(Game game) {
        return Math.max(WIDTH / 2.0, Math.min(Level.WIDTH - WIDTH / 2.0, game.hero.body.x() + 60));
    }

    @Override
    protected Color background() {
        return new Color(0xE8F3FB);
    }

    @Override
    protected Color colour(Game game, Collider<?> collider, int tag) {
        return new Color(
                switch ((Kind) collider.data()) {
                    case HERO -> game.isStumbling() ? 0xE8701A : 0x1F66C1;
                    case SWORD -> 0x3A4250;
                    case GROUND, RAMP -> tag == Level.ICE ? 0x8FD3F0 : tag == Level.CONVEYOR ? 0x4A4F58 : 0x6B8F5E;
                    case BLOCK -> 0x7C828C;
                    case LEDGE, FERRY, SEESAW -> 0x9A6A3A;
                    case HEDGE -> 0x2FA84F;
                    case UPSIDE_DOWN -> 0xE4D7F5;
                    case SPIKE -> 0xC62F2F;
                    case COIN -> 0xEDB211;
                    case GOAL -> 0x7B3FB5;
                });
    }

    /** Draws arrows that run along the conveyor. */
    @Override
    protected void decorate(Game game, Renderer renderer) {
        TileLayer<Kind> paving = game.level.paving;
        double offset = Math.floorMod((int) (game.frame * Level.CONVEYOR_SPEED), (int) paving.tileWidth());
        for (int column = 0; column < paving.columns(); column++) {
            TileLayer.Kind tile = paving.kind(column, 0);
            if (tile == null || tile.tag() != Level.CONVEYOR) continue;
            double x = paving.x() + column * paving.tileWidth() + offset;
            renderer.line(x + 2, 15, x - 2, 10, Palette.PAPER);
            renderer.line(x + 2, 5, x - 2, 10, Palette.PAPER);
        }
    }

    @Override
    protected String status(Game game) {
        return "Coins: " + game.coins + "   " + (game.won ? "Goal!" : game.isStumbling() ? "TOP_LEFT: a stumble" : "");
    }
}
