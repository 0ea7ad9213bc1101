import java.util.*;
import java.util.regex.*;

class Matchers extends Scenario {
  private static final String[] REGEXES = {
    "(a)|(?<n>1+)", "(\\d)*", "^a?$", "(?<=a)(1)(,)?", "(?:(a)1)+", "\\Ga", "A #\n1", "a.", ",", "(", ""
  };
  private static final String[] REPLACEMENTS = {"", "x", "$0", "$1", "$3", "${n}", "\\", "$", null};

  private Matcher matcher;
  private Scanner scanner;
  private StringBuffer out;

  private static String text() {
    String[] parts = {"a", "a", "1", "1", ",", "\n", " ", "true", "300"};
    String text = "";
    for (int i = pick(5); i > 0; i--) text += parts[pick(parts.length)];
    return text;
  }

  private static String regex() { return REGEXES[pick(REGEXES.length)]; }
  private static String replacement() { return REPLACEMENTS[pick(REPLACEMENTS.length)]; }
  private static Pattern pattern() { return Pattern.compile(regex(), flip() ? 0 : pick(128)); }

  int length() { return 7; }

  void start() {
    matcher = pattern().matcher(flip() ? text() : new StringBuilder(text()));
    scanner = new Scanner(text());
    out = new StringBuffer();
    if (flip()) see(matcher.find());
  }

  void step() {
    for (int i = 0; i < 4; i++) if (now("find")) see(matcher.find());
    if (now("findFrom")) see(matcher.find(index()));
    if (now("matches")) see(matcher.matches());
    if (now("lookingAt")) see(matcher.lookingAt());
    if (now("group")) see(matcher.group(index()));
    if (now("named")) see(matcher.group(pick(5) == 0 ? null : "n"));
    if (now("start")) see(matcher.start(index()));
    if (now("end")) see(matcher.end(index()));
    if (now("region")) see(matcher.region(index(), index()).regionEnd());
    if (now("bounds")) matcher.useAnchoringBounds(flip()).useTransparentBounds(flip());
    if (now("reset")) matcher.reset(text());
    if (now("usePattern")) matcher.usePattern(pattern());
    if (now("snapshot")) see(matcher.toMatchResult().group(index()));
    for (int i = 0; i < 2; i++) {
      if (now("append")) { matcher.appendReplacement(out, replacement()); see(out.toString()); }
    }
    if (now("tail")) see(matcher.appendTail(out).toString());
    if (now("replaceAll")) see(matcher.replaceAll(replacement()));
    if (now("replaceFirst")) see(matcher.replaceFirst(replacement()));
    if (now("split")) see(pattern().split(text(), index()).length);
    if (now("splitAsStream")) see(pattern().splitAsStream(text()).count());
    if (now("flags")) see(pattern().flags());
    if (now("quote")) see(Pattern.quote(text() + "\\E") + Matcher.quoteReplacement(replacement()));
    if (now("delimiter")) scanner.useDelimiter(regex());
    if (now("token")) { see(scanner.hasNext()); see(scanner.next()); }
    if (now("matching")) { String regex = regex(); see(scanner.hasNext(regex)); see(scanner.next(regex)); }
    if (now("byte")) { see(scanner.hasNextByte()); see(scanner.nextByte()); }
    if (now("boolean")) { see(scanner.hasNextBoolean()); see(scanner.nextBoolean()); }
    if (now("findInLine")) see(scanner.findInLine(regex()));
    if (now("skip")) scanner.skip(regex());
  }
}
