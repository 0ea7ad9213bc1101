// What is known of a group belongs to one match.
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Matcher matcher = Pattern.compile("a(b)?").matcher(Verifier.nondetString());
    if (!matcher.find() || matcher.group(1) == null) return;
    //~ exception_free ["aba"] if (!matcher.find()) return;
    //~ exception_free ["ab"] if (!matcher.reset("a").find()) return;
    //~ exception_free ["ab"] matcher.usePattern(Pattern.compile("(c)"));
    //~ exception_free ["ab"] matcher.region(0, 1);
    matcher.hitEnd();
    matcher.group(1).length();
  }
}
