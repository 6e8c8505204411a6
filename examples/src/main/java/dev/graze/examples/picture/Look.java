package dev.graze.examples.picture;

import dev.graze.api.DebugDraw.Style;
import java.awt.Color;

/** The colours of a shape. Either may be translucent. */
public record Look(Color fill, Color outline) {
    /** Returns the usual colours of a style. What lies under a sensor shows through. */
    public static Look of(Style style) {
        return switch (style) {
            case MOVER -> new Look(Palette.MOVER, Palette.OUTLINE);
            case STATIC -> new Look(Palette.STATIC, Palette.STATIC_OUTLINE);
            case SENSOR -> translucent(Palette.SENSOR);
            default -> tinted(Palette.INK);
        };
    }

    /** Returns an outline in a colour, around a paler fill. */
    public static Look tinted(Color colour) {
        return new Look(Palette.tint(colour), colour);
    }

    /** Returns an outline in a colour, around a fill that hides nothing. */
    public static Look translucent(Color colour) {
        return new Look(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 40), colour);
    }
}
