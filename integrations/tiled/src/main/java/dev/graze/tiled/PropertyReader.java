package dev.graze.tiled;

import dev.graze.tiled.Budget.Limit;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads custom properties as text. A member of a class is named {@code outer.member}, an item {@code list.0}. */
final class PropertyReader {
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Budget budget;

    private PropertyReader(Budget budget) {
        this.budget = budget;
    }

    /** Returns a node's properties, on top of those that it inherits. */
    static Map<String, String> read(Node owner, Map<String, String> inherited, Budget budget) {
        PropertyReader reader = new PropertyReader(budget);
        reader.addAll("", owner);
        return merged(inherited, reader.values, budget);
    }

    static Map<String, String> merged(Map<String, String> inherited, Map<String, String> own, Budget budget) {
        if (own.isEmpty()) return inherited;
        budget.spend(Limit.VALUES, inherited.size());
        Map<String, String> all = new LinkedHashMap<>(inherited);
        all.putAll(own);
        return Collections.unmodifiableMap(all);
    }

    private void addAll(String prefix, Node owner) {
        for (Node node : owner.children("properties")) {
            if (node.isKeyed) {
                addMembers(prefix, node);
            } else if (node.has("name")) {
                add(prefix + node.string("name", ""), node);
            } else {
                for (Node property : node.children("property")) add(prefix + property.string("name", ""), property);
            }
        }
    }

    private void add(String name, Node property) {
        spendOn(name);
        List<Node> parts = property.children("item", "value");
        String type = property.string("type", "");
        if (parts.isEmpty() && !type.equals("class") && !type.equals("list")) {
            put(name, property.string("value", property.text));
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

    private void addMembers(String prefix, Node members) {
        spendOn(prefix);
        members.attributes.forEach((name, value) -> put(prefix + name, value));
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Node member : members.children) {
            if (member.isKeyed) {
                addMembers(prefix + member.name + ".", member);
            } else {
                add(prefix + member.name + "." + (counts.merge(member.name, 1, Integer::sum) - 1), member);
            }
        }
    }

    private void put(String name, String value) {
        spendOn(name);
        values.put(name, value);
    }

    /** Each member repeats the names around it, so they count again. */
    private void spendOn(String name) {
        budget.spend(Limit.VALUES, name.length() / 32);
    }
}
