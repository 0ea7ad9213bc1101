package model.java.util.regex;

import java.util.regex.MatchResult;

/** What {@code toMatchResult} returns from JDK 9 on. */
final class MatchSnapshot implements MatchResult {
  private final Matcher copy;

  MatchSnapshot(Matcher copy) { this.copy = copy; }

  public int groupCount() { return copy.groupCount(); }
  public boolean hasMatch() { return copy.hasMatch(); }

  //# for $type $name: int start, int end, String group
  public $type $name() { return copy.$name(); }
  public $type $name(int group) { return copy.$name(group); }

  /** It looks the name up before it asks for a match. */
  public $type $name(String name) { return copy.$name(copy.groupNamed(name)); }
  //# end
}
