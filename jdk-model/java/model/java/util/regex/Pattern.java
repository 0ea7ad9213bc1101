package model.java.util.regex;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Regex;
import model.jprecheck.Text;

public final class Pattern {
  public static final int UNIX_LINES = 1, CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16;
  public static final int DOTALL = 32, UNICODE_CASE = 64, CANON_EQ = 128, UNICODE_CHARACTER_CLASS = 256;

  private static final int ALL_FLAGS = 511;

  private final String written;
  private final int flags;

  /** The same pattern with its flags in front. */
  final String regex;

  /** Whether matching is sure not to throw. */
  final boolean isSound;

  private Pattern(String written, int flags) {
    if ((flags & ~ALL_FLAGS) != 0 && (Model.jdkAtLeast(9) || Model.anyBoolean())) throw Fail.argument();
    Fail.ifNull(written);
    this.written = written;
    this.flags = flags;
    regex = flags == 0 ? written : withFlags(written, flags);
    isSound = Regex.validate(regex);
  }

  private static String withFlags(String regex, int flags) {
    if ((flags & CANON_EQ) != 0) return Any.string();
    if ((flags & LITERAL) != 0) regex = Regex.quote(regex);
    //# for $FLAG $letter:
    //#   UNIX_LINES d, CASE_INSENSITIVE i, COMMENTS x, MULTILINE m, DOTALL s, UNICODE_CASE u, UNICODE_CHARACTER_CLASS U
    if ((flags & $FLAG) != 0) regex = Model.concat("(?$letter)", regex);
    //# end
    return regex;
  }

  public static Pattern compile(String regex) { return new Pattern(regex, 0); }
  public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }
  public static String quote(String text) { return Regex.quote(text); }

  public static boolean matches(String regex, CharSequence subject) {
    return new Pattern(regex, 0).matcher(subject).matches();
  }

  public String pattern() { return written; }
  public String toString() { return written; }
  public Matcher matcher(CharSequence subject) { return new Matcher(this, subject); }
  public Predicate<String> asPredicate() { return subject -> matcher(subject).find(); }
  public Predicate<String> asMatchPredicate() { return subject -> matcher(subject).matches(); }

  /** Some JDKs add the flags that the pattern sets, and the one that another implies. */
  public int flags() {
    if (written.contains("(?")) return Model.anyInt();
    return (flags & UNICODE_CHARACTER_CLASS) != 0 && Model.anyBoolean() ? flags | UNICODE_CASE : flags;
  }

  public String[] split(CharSequence subject) { return split(subject, 0); }

  public String[] split(CharSequence subject, int limit) {
    String text = Text.plain(subject);
    if (!isSound) Regex.mayFail();
    String[] exact = Regex.exactSplit(text, regex, limit, false);
    return exact != null ? exact : Regex.split(text, regex, limit);
  }

  public String[] splitWithDelimiters(CharSequence subject, int limit) {
    String text = Text.plain(subject);
    if (!isSound) Regex.mayFail();
    String[] exact = Regex.exactSplit(text, regex, limit, true);
    return exact != null ? exact : Regex.parts(text, limit == 0 ? 0 : 1);
  }

  public Stream<String> splitAsStream(CharSequence subject) {
    if (!(subject instanceof String) || !isSound) Model.open("a stream reads this subject or pattern only later");
    boolean hasNone = subject.length() == 0 && Model.jdkAtMost(8);
    // A filter makes a stream forget its size, so that count runs the callbacks.
    return Arrays.stream(hasNone ? new String[0] : split(subject, 0)).filter(piece -> true);
  }
}
