package dev.graze.tiled;

import dev.graze.levels.Budget;
import dev.graze.levels.Budget.Limit;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Custom properties as text. A member of a class is named {@code outer.member}, and an item of a list {@code list.0}.
 *
 * @param values all names with their text, unmodifiable
 * @param members for each property that is a class or a list, its names among those
 */
record Properties(Map<String, String> values, Map<String, List<String>> members) {

    static final Properties NONE = new Properties(Collections.emptyMap(), Collections.emptyMap());

    /** Returns these on top of others. A property replaces the whole of one with its name, members and all. */
    Properties over(Properties inherited, Budget budget) {
        if (isEmpty() || inherited.isEmpty()) return isEmpty() ? inherited : this;
        budget.spend(Limit.VALUES, inherited.values.size() + inherited.members.size());
        Map<String, String> allValues = new LinkedHashMap<>(inherited.values);
        Map<String, List<String>> allMembers = new HashMap<>();
        inherited.members.forEach((name, names) -> {
            if (values.containsKey(name) || members.containsKey(name)) {
                names.forEach(allValues::remove);
            } else {
                allMembers.put(name, names);
            }
        });
        members.keySet().forEach(allValues::remove);
        allValues.putAll(values);
        allMembers.putAll(members);
        return new Properties(Collections.unmodifiableMap(allValues), allMembers);
    }

    private boolean isEmpty() {
        return values.isEmpty() && members.isEmpty();
    }
}
