package dev.graze.api;

/** Which way y grows. It only decides which side is the top: a box starts at its minimum corner under both. */
public enum YAxis {
    /** As on a screen: the top of a box is its minimum y. The default. */
    DOWN,
    /** As on a graph: the top of a box is its maximum y. */
    UP
}
