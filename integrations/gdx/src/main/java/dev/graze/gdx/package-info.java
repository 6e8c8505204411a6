/**
 * Graze in a libGDX game: {@link dev.graze.gdx.GdxMaps} opens maps, {@link dev.graze.gdx.GdxShapes} converts shapes and
 * {@link dev.graze.gdx.GdxDebugDraw} shows a world. In libGDX y grows upwards: build the world with
 * {@link dev.graze.api.YAxis#UP}.
 */
@NullMarked
package dev.graze.gdx;

import org.jspecify.annotations.NullMarked;
