package model.java.util;

/** A comparator that the JDK builds from others. */
abstract class SerialOrder implements Comparator, java.io.Serializable {
  /** Compares as usual, and shows the probe what the result depends on. */
  abstract int compare(Object left, Object right, SortProbe probe, int path);
}
