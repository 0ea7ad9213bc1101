// A group has the text that its pattern allows, and is null only where the pattern says so.
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  //~ exception_free ["a=9999999999"] static final Pattern ENTRY = Pattern.compile("(?<key>\\w+)=(?<n>-?\\d{1,10})(?:@(\\d):(\\d))?");
  //~ exception_free ["a=1@2"] static final Pattern ENTRY = Pattern.compile("(?<key>\\w+)=(?<n>-?\\d{1,9})(?:@(\\d)(?::(\\d))?)?");
  //~ exception_free ["a="] static final Pattern ENTRY = Pattern.compile("(?<key>\\w+)=(?<n>-?\\d{0,9})(?:@(\\d):(\\d))?");
  static final Pattern ENTRY = Pattern.compile("(?<key>\\w+)=(?<n>-?\\d{1,9})(?:@(\\d):(\\d))?");
  //~ exception_free ["+"] static final Pattern TOKEN = Pattern.compile("(\\d+)|([a-z]+)|[+]", Pattern.CASE_INSENSITIVE);
  static final Pattern TOKEN = Pattern.compile("(\\d+)|([a-z]+)", Pattern.CASE_INSENSITIVE);

  public static void main(String[] args) {
    String line = Verifier.nondetString();
    Matcher entry = ENTRY.matcher(line);
    if (entry.matches()) {
      //~ exception_free ["a=1"] entry.group("value");
      //~ exception_free ["a=1"] entry.group(5);
      //~ exception_free ["a=1"] entry.group("key").charAt(1);
      entry.group("key").charAt(0);
      Integer.parseInt(entry.group("n"));
      if (entry.group(3) != null) {
        int[] counts = new int[10];
        //~ exception_free ["a=1@2:9"] counts[Integer.parseInt(entry.group(4)) + 1]++;
        counts[Integer.parseInt(entry.group(4))]++;
      }
    }
    Matcher token = TOKEN.matcher(line);
    while (token.find()) {
      //~ assertion_free ["A"] assert token.group(1) != null || token.group(2).charAt(0) >= 'a';
      assert token.group(1) != null || token.group(2).charAt(0) >= 'A';
      line.substring(token.start(), token.end());
    }
    //~ exception_free [""] token.group();
    token.reset();
  }
}
