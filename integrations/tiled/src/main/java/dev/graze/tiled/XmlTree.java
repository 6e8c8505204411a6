package dev.graze.tiled;

import dev.graze.levels.Budget;
import dev.graze.levels.Budget.Limit;
import dev.graze.levels.Documents;
import dev.graze.levels.Fault;
import dev.graze.levels.Gids;
import dev.graze.levels.Names;
import dev.graze.levels.Node;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.MissingResourceException;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Reads XML into nodes with SAX, which Android has. A DOCTYPE is accepted, but nothing that it names is fetched. */
final class XmlTree extends DefaultHandler2 {
    private final Budget budget;
    private final Node document = new Node("");
    private final Deque<Node> open = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private final XmlMeter meter;
    private @Nullable Base64Text base64;
    private @Nullable Locator locator;
    private String encoding = "";

    private XmlTree(InputStream source, Budget budget) {
        meter = new XmlMeter(source, budget);
        this.budget = budget;
        open.push(document);
    }

    /** Takes the encoding that a byte-order mark has named, or null to leave it to the parser. */
    static Node read(InputStream source, @Nullable String charset, Budget budget) throws IOException {
        XmlTree tree = new XmlTree(source, budget);
        try {
            XMLReader reader = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
            reader.setContentHandler(tree);
            reader.setErrorHandler(tree);
            reader.setEntityResolver(tree);
            watchDeclarations(reader, tree);
            InputSource input = new InputSource(tree.meter);
            input.setEncoding(charset);
            reader.parse(input);
        } catch (Fault e) {
            throw tree.locator == null ? e : e.in("line " + tree.locator.getLineNumber());
        } catch (MissingResourceException e) {
            // The JDK lacks the text of some of its own errors, such as that for a bad character in a DOCTYPE.
            throw new Fault("not valid XML: " + e.getKey(), e);
        } catch (SAXParseException e) {
            // Before the first element, it is mostly UTF-16 that is not marked as such.
            String advice = tree.document.children.isEmpty() ? " If it is in another encoding, save it as UTF-8." : "";
            String cause = e.getException() instanceof CharConversionException
                    ? Documents.NOT_TEXT
                    : "not valid XML: " + e.getMessage() + advice;
            throw new Fault("line " + e.getLineNumber() + ": " + cause, e);
        } catch (SAXException | ParserConfigurationException e) {
            throw new Fault("not valid XML: " + e.getMessage(), e);
        }
        return tree.document.children.get(0);
    }

    /** Asks the parser to report declarations, so that they can be refused. */
    private static void watchDeclarations(XMLReader reader, XmlTree tree) {
        try {
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", tree);
        } catch (SAXNotRecognizedException | SAXNotSupportedException e) {
            // Android's parser cannot. There the budget is the only guard.
        }
    }

    @Override
    public InputSource resolveEntity(
            @Nullable String name, @Nullable String publicId, @Nullable String baseUri, @Nullable String systemId) {
        return new InputSource(new StringReader(""));
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw new Fault("it declares the entity " + Names.quoted(name) + ", which Tiled never writes");
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        internalEntityDecl(name, systemId);
    }

    @Override
    public void attributeDecl(String element, String name, String type, @Nullable String mode, @Nullable String value) {
        throw new Fault("it declares the attribute " + Names.quoted(name) + ", which Tiled never writes");
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void processingInstruction(String target, String data) {
        budget.spend(Limit.VALUES, 1);
    }

    @Override
    public void startElement(String uri, String localName, String name, Attributes attributes) {
        meter.release();
        Limit.NESTING.require(open.size());
        Node parent = open.getFirst();
        Node node = new Node(name);
        for (int i = 0; i < attributes.getLength(); i++) {
            if (!attributes.getQName(i).equals("points")) {
                Limit.NAME.require(attributes.getValue(i).length());
            }
            node.attributes.put(attributes.getQName(i), attributes.getValue(i));
        }
        open.push(node);
        text.setLength(0);
        base64 = null;
        if (name.equals("tile") && parent.gids != null) {
            budget.spend(Limit.VALUES, attributes.getLength() - (node.has("gid") ? 1 : 0));
            parent.gids.add(node.whole("gid", 0, Gids.MAX, 0));
            return;
        }
        budget.spend(Limit.VALUES, 2 + attributes.getLength());
        parent.children.add(node);
        if (name.equals("data")) encoding = node.string("encoding", "");
        if (!holdsCells(node)) return;
        if (encoding.equals("base64")) {
            base64 = new Base64Text();
        } else {
            node.gids = new Gids(budget);
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        meter.release();
        Node node = open.getFirst();
        if (node.gids != null) {
            if (encoding.equals("csv")) node.gids.addCsv(characters, start, length);
        } else if (base64 != null) {
            base64.write(characters, start, length);
        } else if (node.name.equals("property") || node.name.equals("item")) {
            text.append(characters, start, length);
            Limit.NAME.require(text.length());
        }
    }

    @Override
    public void endElement(String uri, String localName, String name) {
        Node node = open.pop();
        if (node.gids != null) node.gids.finish();
        if (node.children.isEmpty() && text.length() > 0) node.text = text.toString();
        if (base64 != null) node.text = base64.toString();
        base64 = null;
        text.setLength(0);
    }

    private static boolean holdsCells(Node node) {
        return node.name.equals("data") || node.name.equals("chunk");
    }
}
