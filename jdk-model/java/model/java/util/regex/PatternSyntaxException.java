package model.java.util.regex;

import model.jprecheck.Any;

/** What the JDK says of a bad pattern is left open. */
public class PatternSyntaxException extends IllegalArgumentException {
  private final boolean isGiven;
  private final String description;
  private final String pattern;
  private final int index;

  public PatternSyntaxException(String description, String pattern, int index) {
    isGiven = true;
    this.description = description;
    this.pattern = pattern;
    this.index = index;
  }

  public String getDescription() { return isGiven ? description : Any.string(); }
  public String getPattern() { return isGiven ? pattern : Any.string(); }
  public int getIndex() { return isGiven ? index : Any.between(-1, Integer.MAX_VALUE); }
  public String getMessage() { return Any.nonEmptyString(); }
}
