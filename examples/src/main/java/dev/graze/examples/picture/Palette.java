package dev.graze.examples.picture;

import dev.graze.api.Side;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.List;

/** The colours of all pictures. Those of the sides stay distinct for colour-blind readers. */
public final class Palette {
    public static final Color PAPER = Color.WHITE;
    public static final Color INK = new Color(0x222222);
    static final Color STATIC = new Color(0xD9D2C3);
    static final Color STATIC_OUTLINE = new Color(0xB0A68F);
    static final Color SENSOR = new Color(0x7B52AB);
    static final Color MOVER = new Color(0xEEF1F5);
    static final Color OUTLINE = new Color(0x8892A0);

    private static final int GREYS = 12;

    private Palette() {}

    /** Returns the colour of contacts on a side. */
    public static Color of(Side side) {
        return new Color(
                switch (side) {
                    case TOP -> 0x009E73;
                    case LEFT -> 0x0072B2;
                    case RIGHT -> 0xE69F00;
                    case BOTTOM -> 0xCC3377;
                });
    }

    /** Returns a paler colour, for areas. */
    static Color tint(Color colour) {
        return new Color(paler(colour.getRed()), paler(colour.getGreen()), paler(colour.getBlue()));
    }

    /** Returns an RGB image in these colours alone. Java's own conversion dithers, which blurs and bloats it. */
    static BufferedImage index(BufferedImage rgb) {
        int[] colours = colours();
        IndexColorModel model = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBufferByte.TYPE_BYTE);
        BufferedImage indexed =
                new BufferedImage(rgb.getWidth(), rgb.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        int[] from = ((DataBufferInt) rgb.getRaster().getDataBuffer()).getData();
        byte[] to = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < from.length; i++) {
            to[i] = i > 0 && from[i] == from[i - 1] ? to[i - 1] : nearest(colours, from[i]);
        }
        return indexed;
    }

    private static int[] colours() {
        List<Color> all = new ArrayList<>(List.of(PAPER, INK, STATIC, STATIC_OUTLINE, SENSOR, MOVER, OUTLINE));
        for (Side side : Side.values()) all.addAll(List.of(of(side), tint(of(side))));
        // For the soft edges of letters.
        for (int grey = 1; grey < GREYS; grey++) all.add(new Color(0x010101 * (255 * grey / GREYS)));
        return all.stream().mapToInt(Color::getRGB).toArray();
    }

    private static byte nearest(int[] colours, int rgb) {
        int best = 0;
        for (int i = 1; i < colours.length; i++) {
            if (distance(colours[i], rgb) < distance(colours[best], rgb)) best = i;
        }
        return (byte) best;
    }

    private static int distance(int first, int second) {
        int sum = 0;
        for (int shift = 0; shift <= 16; shift += 8) sum += Math.abs((first >> shift & 255) - (second >> shift & 255));
        return sum;
    }

    private static int paler(int channel) {
        return (channel + 2 * 255) / 3;
    }
}
