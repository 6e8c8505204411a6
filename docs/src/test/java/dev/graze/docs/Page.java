package dev.graze.docs;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file: its Java examples and its links. */
final class Page {
    private static final Pattern INTRODUCES_OUTPUT = Pattern.compile("(?i)\\b(prints?|output)\\b");

    /** A block of Java, with the line of its opening fence, and its output or null if the page gives none. */
    record Example(int line, String code, String output) {}

    private final Path file;
    private final List<Node> nodes = new ArrayList<>();

    Page(Path file) throws IOException {
        this.file = file;
        collect(Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(Files.readString(file)));
    }

    private void collect(Node node) {
        nodes.add(node);
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) collect(child);
    }

    List<Example> examples() {
        List<Example> examples = new ArrayList<>();
        for (Node node : nodes) {
            String code = fenced(node, "java");
            if (code != null) {
                examples.add(new Example(node.getSourceSpans().get(0).getLineIndex() + 1, code, outputAfter(node)));
            }
        }
        return examples;
    }

    private static String outputAfter(Node code) {
        Node next = code.getNext();
        if (next instanceof Paragraph && INTRODUCES_OUTPUT.matcher(text(next)).find()) next = next.getNext();
        return fenced(next, "text");
    }

    private static String fenced(Node node, String language) {
        return node instanceof FencedCodeBlock block && language.equals(block.getInfo()) ? block.getLiteral() : null;
    }

    /** Returns the relative links and images whose file or heading does not exist. */
    List<String> brokenLinks() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof Link link && !exists(link.getDestination())) broken.add(link.getDestination());
            if (node instanceof Image image && !exists(image.getDestination())) broken.add(image.getDestination());
        }
        return broken;
    }

    private boolean exists(String destination) throws IOException {
        URI uri = URI.create(destination);
        if (uri.isAbsolute()) return true;
        Path target = uri.getPath().isEmpty() ? file : file.resolveSibling(uri.getPath());
        if (!Files.exists(target)) return false;
        return uri.getFragment() == null
                || !target.toString().endsWith(".md")
                || new Page(target).hasHeading(uri.getFragment());
    }

    private boolean hasHeading(String anchor) {
        return nodes.stream()
                .filter(Heading.class::isInstance)
                .map(heading -> text(heading).strip().toLowerCase(Locale.ROOT))
                .anyMatch(title -> title.replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-')
                        .equals(anchor));
    }

    private static String text(Node node) {
        return TextContentRenderer.builder().build().render(node);
    }
}
