package dev.graze.examples.simulate;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.graze.api.Region;
import dev.graze.examples.cli.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Locale;

/** Prints a finished run, for people or as JSON. Neither depends on the locale. */
final class Report {
    private static final int MEDIAN = 50;
    private static final int P99 = 99;
    private static final int WORST = 100;

    private final Source source;
    private final Simulation run;
    private final boolean verified;
    private final Tally tally;
    private final Meter meter;

    Report(Source source, Simulation run, boolean verified) {
        this.source = source;
        this.run = run;
        this.verified = verified;
        tally = run.tally();
        meter = run.meter();
    }

    void printText(PrintWriter out) {
        Text.printRow(out, "Scene", Text.printable(source.title()));
        Text.printRow(out, "Actors", Text.count(run.actors()));
        Text.printRow(
                out, "Steps", Text.count(run.steps()) + " (" + Text.count(run.warmUpSteps()) + " of them warm-up)");
        Text.printRow(
                out,
                "Step time",
                "median " + millis(MEDIAN) + ", 99th percentile " + millis(P99) + ", worst " + millis(WORST));
        Text.printRow(out, "Allocated", String.format(Locale.ROOT, "%,.1f bytes per step", meter.bytesPerStep()));
        printPerStep(out, "Movers", tally.movers());
        printPerStep(out, "Candidates", tally.candidates());
        printPerStep(out, "Contacts", tally.contacts());
        Text.printRow(out, "Begins", Text.count(tally.begins()));
        Text.printRow(out, "Ends", Text.count(tally.ends()));
        out.println("Begins by region");
        for (Region region : Region.values()) Text.printRow(out, "  " + region, Text.count(tally.begins(region)));
        Text.printRow(out, "Checksum", checksum());
        if (verified) Text.printRow(out, "Verified", "every step equals the all-pairs search");
    }

    void printJson(PrintWriter out) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = factory.createGenerator(out).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeStringField("scene", source.name());
            if (source.seed() != null) json.writeNumberField("seed", source.seed());
            json.writeNumberField("actors", run.actors());
            json.writeNumberField("steps", run.steps());
            json.writeNumberField("warmUpSteps", run.warmUpSteps());
            json.writeObjectFieldStart("stepMillis");
            json.writeNumberField("median", rounded(meter.millisAt(MEDIAN), 6));
            json.writeNumberField("p99", rounded(meter.millisAt(P99), 6));
            json.writeNumberField("worst", rounded(meter.millisAt(WORST), 6));
            json.writeEndObject();
            json.writeNumberField("bytesPerStep", rounded(meter.bytesPerStep(), 3));
            json.writeNumberField("moversPerStep", rounded(perStep(tally.movers()), 3));
            json.writeNumberField("candidatesPerStep", rounded(perStep(tally.candidates()), 3));
            json.writeNumberField("contactsPerStep", rounded(perStep(tally.contacts()), 3));
            json.writeNumberField("begins", tally.begins());
            json.writeNumberField("ends", tally.ends());
            json.writeObjectFieldStart("regions");
            for (Region region : Region.values()) json.writeNumberField(region.name(), tally.begins(region));
            json.writeEndObject();
            json.writeStringField("checksum", checksum());
            json.writeBooleanField("verified", verified);
            json.writeEndObject();
        }
        out.println();
    }

    private void printPerStep(PrintWriter out, String label, long total) {
        Text.printRow(out, label, String.format(Locale.ROOT, "%,.1f per step", perStep(total)));
    }

    private double perStep(long total) {
        return (double) total / run.steps();
    }

    private String checksum() {
        return HexFormat.of().toHexDigits(tally.checksum());
    }

    private String millis(int percentile) {
        return String.format(Locale.ROOT, "%.3f ms", meter.millisAt(percentile));
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros();
    }
}
