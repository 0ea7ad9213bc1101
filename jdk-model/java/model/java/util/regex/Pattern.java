package model.java.util.regex;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Regex;

public final class Pattern {
  private final String regex;

  private Pattern(String regex) {
    Fail.ifNull(regex);
    Regex.validate(regex);
    this.regex = regex;
  }

  public static Pattern compile(String regex) { return new Pattern(regex); }

  public static Pattern compile(String regex, int flags) {
    if (flags != 0) Model.open("the flags of a Pattern are not modelled");
    return new Pattern(regex);
  }

  public static boolean matches(String regex, CharSequence subject) {
    return new Pattern(regex).matcher(subject).matches();
  }

  public String pattern() { return regex; }
  public String toString() { return regex; }
  public Matcher matcher(CharSequence subject) { return new Matcher(regex, text(subject)); }
  public String[] split(CharSequence subject) { return split(subject, 0); }
  public String[] split(CharSequence subject, int most) { return text(subject).split(regex, most); }

  private static String text(CharSequence subject) {
    Fail.ifNull(subject);
    if (!(subject instanceof String)) Model.open("matching is only modelled on strings");
    return (String) subject;
  }
}
