/** Markdown tables, and the page that holds them. */
@NullMarked
package dev.graze.bench.report;

import org.jspecify.annotations.NullMarked;
