package model.java.lang;

import java.util.Comparator;

/** The class of {@code String.CASE_INSENSITIVE_ORDER}, and the home of that field. */
public final class CaselessOrder implements Comparator<String>, java.io.Serializable {
  public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaselessOrder();

  public int compare(String left, String right) { return left.compareToIgnoreCase(right); }
}
