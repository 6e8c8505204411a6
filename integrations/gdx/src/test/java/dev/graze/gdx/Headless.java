package dev.graze.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts libGDX's headless back end, with an OpenGL that agrees to everything, so that textures and shaders load. */
final class Headless implements BeforeAllCallback {
    @Override
    public void beforeAll(ExtensionContext context) {
        HeadlessApplicationConfiguration configuration = new HeadlessApplicationConfiguration();
        configuration.updatesPerSecond = -1;
        new HeadlessApplication(new ApplicationAdapter() {}, configuration);
        Gdx.gl20 = fake(GL20.class, Headless::agree);
        Gdx.gl = Gdx.gl20;
    }

    static <I> I fake(Class<I> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object agree(Object gl, Method method, Object[] arguments) {
        if (method.getName().matches("glGet(Shader|Program)iv")) {
            boolean isStatus = arguments[1].equals(GL20.GL_COMPILE_STATUS) || arguments[1].equals(GL20.GL_LINK_STATUS);
            ((IntBuffer) arguments[2]).put(0, isStatus ? 1 : 0);
        }
        Class<?> result = method.getReturnType();
        if (result == int.class) return 1;
        return result.isPrimitive() && result != void.class ? Array.get(Array.newInstance(result, 1), 0) : null;
    }
}
