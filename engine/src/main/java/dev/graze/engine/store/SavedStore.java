package dev.graze.engine.store;

import dev.graze.api.Collider;
import dev.graze.api.internal.FilterArray;
import dev.graze.engine.state.Pages;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A store's part of a snapshot.
 *
 * @param <T> the game's data on each collider
 */
public final class SavedStore<T extends @Nullable Object> {
    final Pages.Table<HandlePages.Page<T>> handles = new Pages.Table<>();
    final Pages.Table<ShapePages.Page> shapes = new Pages.Table<>();
    final Pages.Table<double[]> positions = new Pages.Table<>();
    final Pages.Table<double[]> sweepStarts = new Pages.Table<>();
    final Pages.Table<FilterArray> filters = new Pages.Table<>();
    final Pages.Table<long[]> solidity = new Pages.Table<>();

    @Nullable
    BiPredicate<Collider<T>, Collider<T>> pairFilter;

    int idLimit;
}
