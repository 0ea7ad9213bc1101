// A JDK that gives back a round of a repeated group clears that group, but not those inside it.
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  //~ exception_free ["ab"] static final Pattern PAIRS = Pattern.compile("((a)b)*ab");
  //~ exception_free ["ab"] static final Pattern PAIRS = Pattern.compile("((a)b){0,2}ab");
  static final Pattern PAIRS = Pattern.compile("((a)b+)*ab");

  public static void main(String[] args) {
    Matcher pairs = PAIRS.matcher(Verifier.nondetString());
    if (pairs.matches() && pairs.group(2) != null) pairs.group(1).length();
  }
}
