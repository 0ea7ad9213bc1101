// A replacement is read at each match, and a quoted one cannot be ill-formed.
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString();
    String other = Verifier.nondetString();
    //~ exception_free ["", "("] text.replaceAll(other, "");
    //~ exception_free ["$", "$"] text.replaceAll(Pattern.quote(other), other);
    text.replaceAll(Pattern.quote(other), Matcher.quoteReplacement(other));
    Matcher matcher = Pattern.compile("(?<word>\\p{L}+)").matcher(new StringBuilder(text));
    StringBuffer out = new StringBuffer();
    while (matcher.find()) {
      //~ exception_free ["a", ""] matcher.appendReplacement(out, "${name}");
      //~ exception_free ["a", ""] matcher.appendReplacement(out, "$2");
      //~ exception_free ["a", ""] matcher.appendReplacement(out, "").appendReplacement(out, "");
      matcher.appendReplacement(out, "<${word}|$1>");
    }
    matcher.appendTail(out);
    //~ assertion_free ["", ""] assert "a1b22".replaceAll("(?<=[a-z])(\\d)\\1?", "[$1]").equals("a[1]b[22]");
    assert "a1b22".replaceAll("(?<=[a-z])(\\d)\\1?", "[$1]").equals("a[1]b[2]");
    //~ exception_free ["a", ""] Pattern.compile("\\w").matcher(text).replaceAll(found -> found.group(1));
    Pattern.compile("\\w").matcher(text).replaceAll(found -> found.group());
  }
}
