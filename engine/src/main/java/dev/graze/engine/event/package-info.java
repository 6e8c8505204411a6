/** Subscriptions, and the delivery of begins, stays and ends. Not API. */
@NullMarked
package dev.graze.engine.event;

import org.jspecify.annotations.NullMarked;
