package model.java.nio.file;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Which strings are the names of paths. Windows refuses many characters, and a Unix locale all but ASCII. */
public final class Names {
  private static final String CHARACTERS = "A-Za-z0-9_.~+=,@#%$()-";
  private static final String NAME = "[ " + CHARACTERS + "]*[" + CHARACTERS + "]";

  private Names() {}

  /** Whether every system takes it as a path, and splits it at the same places. */
  public static boolean isPortable(String text) { return text.matches("/?(" + NAME + "(/+" + NAME + ")*/*)?"); }

  /** Whether every system takes it as a path of one name, which it keeps as it is. */
  public static boolean isOneName(String text) { return text.matches(NAME); }

  /** Throws unless some system may take the text as a path, and says whether all do. */
  public static boolean check(String text) {
    if (isPortable(text)) return true;
    if (text.indexOf(0) >= 0 || Model.anyBoolean()) throw invalid();
    return false;
  }

  public static RuntimeException invalid() {
    return (RuntimeException) Fail.vague(new InvalidPathException("", ""));
  }

  /** Of a portable path that is a constant. */
  public static int count(String text) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      if (Model.charAt(text, at) != '/' && (at == 0 || Model.charAt(text, at - 1) == '/')) count++;
    }
    return count;
  }

  /** Of a portable path that is a constant. It is empty if the path has no name. */
  public static String last(String text) {
    int to = text.length();
    while (to > 0 && Model.charAt(text, to - 1) == '/') to--;
    int from = to;
    while (from > 0 && Model.charAt(text, from - 1) != '/') from--;
    return Model.substring(text, from, to);
  }
}
