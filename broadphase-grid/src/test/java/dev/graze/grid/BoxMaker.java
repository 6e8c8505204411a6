package dev.graze.grid;

import java.util.Random;

/** Random boxes, as {minX, minY, maxX, maxY}, in arrangements that trip grids. */
enum BoxMaker {
    LATTICE {
        @Override
        double[] next(Random random) {
            return box(random.nextInt(200) - 100, random.nextInt(200) - 100, random.nextInt(12), random.nextInt(12));
        }
    },
    POINTS {
        @Override
        double[] next(Random random) {
            return box(random.nextInt(20) - 10, random.nextInt(20) - 10, 0, 0);
        }
    },
    ISLANDS {
        @Override
        double[] next(Random random) {
            double x = (random.nextInt(5) - 2) * 4.9e11 + random.nextInt(80);
            return box(x, (random.nextInt(3) - 1) * 1e9 + random.nextInt(80), size(random, 20), size(random, 20));
        }
    },
    ALL_SIZES {
        @Override
        double[] next(Random random) {
            double scale = Math.pow(10, random.nextInt(13) - 3);
            return box(random.nextGaussian() * scale, random.nextGaussian() * scale, size(random, scale), scale);
        }
    },
    BARS {
        @Override
        double[] next(Random random) {
            double length = random.nextInt(4) == 0 ? size(random, 3000) : size(random, 20);
            double x = random.nextInt(3000);
            double y = random.nextInt(3000);
            return random.nextBoolean() ? box(x, y, length, 4) : box(x, y, 4, length);
        }
    },
    ONE_ROW {
        @Override
        double[] next(Random random) {
            return box(random.nextInt(4000) * 4, -3, 16, 16);
        }
    },
    ONE_COLUMN {
        @Override
        double[] next(Random random) {
            return box(-3, random.nextInt(4000) * 4, 16, 16);
        }
    },
    POWERS_OF_TWO {
        @Override
        double[] next(Random random) {
            return box(random.nextInt(16) * 0x1p20, random.nextInt(16) * 0x1p20, 16, 16);
        }
    },
    EXTREMES {
        @Override
        double[] next(Random random) {
            double[] values = {-Double.MAX_VALUE, -1e300, -1e18, -1, -0.0, 0, Double.MIN_VALUE, 1e-300, 1, 1e18, 1e308};
            int x = random.nextInt(values.length);
            int y = random.nextInt(values.length);
            int right = Math.min(values.length - 1, x + random.nextInt(3) * random.nextInt(4));
            int bottom = Math.min(values.length - 1, y + random.nextInt(3) * random.nextInt(4));
            return new double[] {values[x], values[y], values[right], values[bottom]};
        }
    };

    abstract double[] next(Random random);

    static boolean meet(double[] a, double[] b) {
        return !(a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1]);
    }

    static double[] box(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y + height};
    }

    static double size(Random random, double greatest) {
        return random.nextDouble() * greatest;
    }
}
