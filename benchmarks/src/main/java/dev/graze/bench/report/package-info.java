/** What all suites share: forks of JMH, Markdown tables, and the page that holds them. */
@NullMarked
package dev.graze.bench.report;

import org.jspecify.annotations.NullMarked;
