import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Answers each line of its input with one line. A text is an x and four hexadecimal digits for each unit.
 *
 * <p>For a pattern alone it prints the code points at which membership changes. For a pattern, a replacement and
 * subjects it prints of each subject the groups of matches, lookingAt and find, and the result of replaceAll.
 */
public class Finder {
  /** Beyond the first two planes the classes have long runs only. */
  private static final int POINTS = 0x20000;

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "US-ASCII"));
    PrintWriter out = new PrintWriter(System.out);
    for (String line; (line = in.readLine()) != null; ) {
      String[] words = line.split(" ");
      try {
        Pattern pattern = Pattern.compile(read(words[0]));
        out.println(words.length == 1 ? members(pattern) : outcomes(pattern, words));
      } catch (PatternSyntaxException invalid) {
        out.println("invalid");
      } catch (RuntimeException fault) {
        out.println("fault " + fault.getClass());
      }
    }
    out.flush();
  }

  private static String members(Pattern pattern) {
    StringBuilder changes = new StringBuilder(), character = new StringBuilder();
    Matcher matcher = pattern.matcher("");
    boolean isIn = false;
    for (int point = 0; point < POINTS; point++) {
      character.setLength(0);
      if (matcher.reset(character.appendCodePoint(point)).matches() == isIn) continue;
      isIn = !isIn;
      changes.append(point).append(' ');
    }
    return changes.append(POINTS).toString();
  }

  private static String outcomes(Pattern pattern, String[] words) {
    StringBuilder all = new StringBuilder();
    for (int i = 2; i < words.length; i++) {
      String subject = read(words[i]);
      for (int mode = 0; mode < 3; mode++) {
        Matcher matcher = pattern.matcher(subject);
        boolean found = mode == 0 ? matcher.matches() : mode == 1 ? matcher.lookingAt() : matcher.find();
        for (int group = 0; found && group <= matcher.groupCount(); group++) {
          all.append(matcher.start(group)).append(' ').append(matcher.end(group)).append(' ');
        }
        all.append(',');
      }
      try {
        String replaced = pattern.matcher(subject).replaceAll(read(words[1]));
        all.append('x');
        for (char unit : replaced.toCharArray()) all.append(Integer.toHexString(0x10000 + unit).substring(1));
      } catch (IllegalArgumentException | IndexOutOfBoundsException refused) {
        all.append(refused instanceof IllegalArgumentException ? "Argument" : "Index");
      }
      all.append(';');
    }
    return all.toString();
  }

  private static String read(String word) {
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < word.length(); i += 4) text.append((char) Integer.parseInt(word.substring(i, i + 4), 16));
    return text.toString();
  }
}
