package model.java.util;

/** A comparator that the JDK builds from others. */
abstract class SerialOrder implements Comparator, java.io.Serializable {}
