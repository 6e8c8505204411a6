/** General tools that Graze's modules share: lists, sorts and threads that allocate nothing once warm. Not API. */
@NullMarked
package dev.graze.internal;

import org.jspecify.annotations.NullMarked;
