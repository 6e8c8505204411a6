package dev.graze.examples.dungeon;

import dev.graze.api.Collider;
import dev.graze.api.Walker;
import dev.graze.examples.arcade.Display;
import dev.graze.examples.picture.Palette;
import dev.graze.examples.picture.Renderer;
import java.awt.Color;

/** How the game looks. */
final class Screen extends Display<Game> {

    private static final Color ALARM = new Color(0xC62F2F);

    @Override
    protected double cameraX(Game game) {
        return WIDTH / 2.0;
    }

    @Override
    protected Color background() {
        return new Color(0xF1EBDD);
    }

    @Override
    protected Color colour(Game game, Collider<?> collider, int tag) {
        return new Color(
                switch ((Kind) collider.data()) {
                    case WALL -> 0xB4AFA6;
                    case PIT -> 0x2B2D38;
                    case PLATE, DOOR -> 0x2FA84F;
                    case CRATE -> 0x9A6A3A;
                    case TREASURE -> 0xEDB211;
                    case HERO, SHOT -> 0x1F66C1;
                    case GUARD -> game.seesHero(collider) ? ALARM.getRGB() : 0x8E6A8F;
                });
    }

    /** Draws where the hero aims, and the line of sight of each guard who sees him. */
    @Override
    protected void decorate(Game game, Renderer renderer) {
        double x = game.hero.x();
        double y = game.hero.y();
        for (Walker<Kind> guard : game.level.guards) {
            Collider<Kind> eye = guard.collider();
            if (game.seesHero(eye)) renderer.line(eye.x(), eye.y(), x, y, ALARM);
        }
        renderer.line(x, y, x + 6 * game.aimX, y + 6 * game.aimY, Palette.PAPER);
    }

    @Override
    protected String status(Game game) {
        if (game.won) return "The treasure is yours!";
        return game.level.isDoorOpen() ? "Get the treasure" : "Push the crate onto the plate";
    }
}
