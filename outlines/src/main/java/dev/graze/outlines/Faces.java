package dev.graze.outlines;

import dev.graze.api.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** Makes a shape of the areas that some lines enclose. Each line has solid on exactly one side. */
final class Faces {

    private Faces() {}

    /** Takes lines that meet only at their ends. Returns null if they enclose nothing. */
    static @Nullable Shape toShape(List<Coordinate[]> lines) {
        GeometryFactory factory = new GeometryFactory();
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.setCheckRingsValid(false);
        for (Coordinate[] line : lines) polygonizer.add(factory.createLineString(line));
        List<Shape> pieces = new ArrayList<>();
        for (Polygon face : solidFaces(polygonsOf(polygonizer.getGeometry()))) addPieces(face, pieces);
        return pieces.isEmpty() ? null : Shape.compound(pieces.toArray(new Shape[0]));
    }

    /**
     * Returns the solid faces: those that border on the outside, and from there on every second one. All are wound
     * alike, so the face across an edge is the one that has it reversed.
     */
    private static List<Polygon> solidFaces(List<Polygon> faces) {
        Map<LineSegment, Integer> faceAcross = new HashMap<>();
        for (int face = 0; face < faces.size(); face++) {
            faces.get(face).normalize();
            for (LineSegment edge : edgesOf(faces.get(face))) faceAcross.put(new LineSegment(edge.p1, edge.p0), face);
        }
        BitSet seen = new BitSet();
        BitSet solid = new BitSet();
        Deque<Integer> queue = new ArrayDeque<>();
        for (int face = 0; face < faces.size(); face++) {
            if (edgesOf(faces.get(face)).stream().allMatch(faceAcross::containsKey)) continue;
            seen.set(face);
            solid.set(face);
            queue.add(face);
        }
        while (!queue.isEmpty()) {
            int face = queue.remove();
            for (LineSegment edge : edgesOf(faces.get(face))) {
                Integer neighbour = faceAcross.get(edge);
                if (neighbour == null || seen.get(neighbour)) continue;
                seen.set(neighbour);
                solid.set(neighbour, !solid.get(face));
                queue.add(neighbour);
            }
        }
        return solid.stream().mapToObj(faces::get).collect(Collectors.toList());
    }

    private static List<LineSegment> edgesOf(Polygon face) {
        List<LineSegment> edges = new ArrayList<>();
        for (int hole = -1; hole < face.getNumInteriorRing(); hole++) {
            Coordinate[] ring = (hole < 0 ? face.getExteriorRing() : face.getInteriorRingN(hole)).getCoordinates();
            for (int i = 1; i < ring.length; i++) edges.add(new LineSegment(ring[i - 1], ring[i]));
        }
        return edges;
    }

    /**
     * Halves a face through its middle hole until no hole is left. That takes n log n steps, where joining each hole to
     * the outline, as a triangulator does, takes n for each.
     */
    private static void addPieces(Polygon face, List<Shape> out) {
        if (face.getNumInteriorRing() == 0) {
            double[] xy = Arrays.stream(face.getCoordinates())
                    .flatMapToDouble(point -> DoubleStream.of(point.x, point.y))
                    .toArray();
            out.add(Shape.polygon(xy));
            return;
        }
        Envelope all = face.getEnvelopeInternal();
        boolean isWide = all.getWidth() >= all.getHeight();
        double[] middles = IntStream.range(0, face.getNumInteriorRing())
                .mapToObj(hole ->
                        face.getInteriorRingN(hole).getEnvelopeInternal().centre())
                .mapToDouble(centre -> isWide ? centre.x : centre.y)
                .sorted()
                .toArray();
        double middle = middles[middles.length / 2];
        // The other three sides of each half lie well outside the face.
        double reach = 2 * all.getDiameter();
        for (double side : new double[] {middle - reach, middle + reach}) {
            Envelope half = isWide
                    ? new Envelope(side, middle, all.getMinY() - reach, all.getMaxY() + reach)
                    : new Envelope(all.getMinX() - reach, all.getMaxX() + reach, side, middle);
            Geometry kept = OverlayNGRobust.overlay(face, face.getFactory().toGeometry(half), OverlayNG.INTERSECTION);
            for (Polygon piece : polygonsOf(kept)) addPieces(piece, out);
        }
    }

    private static List<Polygon> polygonsOf(Geometry geometry) {
        List<Polygon> polygons = new ArrayList<>();
        for (int i = 0; i < geometry.getNumGeometries(); i++) {
            if (geometry.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) polygons.add(polygon);
        }
        return polygons;
    }
}
