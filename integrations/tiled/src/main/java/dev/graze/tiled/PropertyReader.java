package dev.graze.tiled;

import dev.graze.levels.Budget;
import dev.graze.levels.Node;
import dev.graze.levels.Openers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the {@link Properties} of one map's nodes. A path in a property is made relative to the map. */
final class PropertyReader {

    private final Budget budget;
    private final String mapPath;

    PropertyReader(Budget budget, String mapPath) {
        this.budget = budget;
        this.mapPath = mapPath;
    }

    /** Returns a node's properties on top of those that it inherits. The path is that of the node's file. */
    Properties read(Node owner, String path, Properties inherited) {
        if (owner.children("properties").isEmpty()) return inherited;
        Reading reading = new Reading(path, owner.child("propertytypes"));
        reading.addAll("", owner);
        return new Properties(Collections.unmodifiableMap(reading.values), reading.members).over(inherited, budget);
    }

    private final class Reading {

        final Map<String, String> values = new LinkedHashMap<>();
        final Map<String, List<String>> members = new HashMap<>();
        private final String path;

        /** JSON before 1.2 keeps the types apart. */
        private final Node types;

        /** The names within the class or the list that is being read. */
        private List<String> memberNames = new ArrayList<>();

        Reading(String path, Node types) {
            this.path = path;
            this.types = types;
        }

        void addAll(String prefix, Node owner) {
            for (Node node : owner.children("properties")) {
                if (node.isKeyed) {
                    addMembers(prefix, node);
                } else {
                    for (Node property : node.has("name") ? List.of(node) : node.children("property")) {
                        addNamed(prefix, property);
                    }
                }
            }
        }

        private void addNamed(String prefix, Node property) {
            String name = prefix + property.string("name", "");
            if (prefix.isEmpty()) memberNames = new ArrayList<>(0);
            add(name, property);
            if (prefix.isEmpty() && !values.containsKey(name)) members.put(name, memberNames);
        }

        private void add(String name, Node property) {
            budget.spendOnName(name);
            List<Node> parts = property.children("item", "value");
            String type = property.string("type", "");
            if (parts.isEmpty() && !type.equals("class") && !type.equals("list")) {
                put(name, type, property.string("value", property.text));
            }
            addAll(name + ".", property);
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).isKeyed) {
                    addMembers(name + ".", parts.get(i));
                } else {
                    add(name + "." + i, parts.get(i));
                }
            }
        }

        private void addMembers(String prefix, Node node) {
            budget.spendOnName(prefix);
            node.attributes.forEach((name, value) -> put(prefix + name, types.string(prefix + name, ""), value));
            Map<String, Integer> counts = new LinkedHashMap<>();
            for (Node member : node.children) {
                if (member.isKeyed) {
                    addMembers(prefix + member.name + ".", member);
                } else {
                    add(prefix + member.name + "." + (counts.merge(member.name, 1, Integer::sum) - 1), member);
                }
            }
        }

        private void put(String name, String type, String value) {
            budget.spendOnName(name);
            values.put(name, type.equals("file") ? relativeToMap(value) : value);
            memberNames.add(name);
        }

        private String relativeToMap(String reference) {
            boolean isRelative = !reference.isEmpty() && !reference.matches("(?s)([/\\\\]|\\w+:).*");
            if (!isRelative || Openers.resolve(path, ".").equals(Openers.resolve(mapPath, "."))) return reference;
            return Openers.relative(mapPath, Openers.resolve(path, reference));
        }
    }
}
