package dev.graze.engine.model;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Shows a model as an interface of which it has only some methods, so that the interface may grow without it. */
final class Facade {
    private static final Map<Method, Method> TWINS = new ConcurrentHashMap<>();

    private Facade() {}

    /** Each call goes to the model's public method of the same name and parameters. */
    @SuppressWarnings("unchecked") // A class literal cannot carry the type argument.
    static <T> T of(Class<? super T> type, Object model) {
        return (T) Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) {
                return method.getName().equals("equals") ? self == arguments[0] : method.invoke(model);
            }
            try {
                return TWINS.computeIfAbsent(method, key -> twin(model, key)).invoke(model, arguments);
            } catch (InvocationTargetException e) {
                throw e.getCause();
            }
        });
    }

    private static Method twin(Object model, Method method) {
        return Arrays.stream(model.getClass().getMethods())
                .filter(each -> each.getName().equals(method.getName()) && fits(each, method))
                .findAny()
                .orElseThrow(() -> new AssertionError("the model lacks " + method));
    }

    /** The interface's type parameter is erased to Object, where the model names a class. */
    private static boolean fits(Method twin, Method method) {
        return twin.getParameterCount() == method.getParameterCount()
                && IntStream.range(0, twin.getParameterCount())
                        .allMatch(i -> method.getParameterTypes()[i].isAssignableFrom(twin.getParameterTypes()[i]));
    }
}
