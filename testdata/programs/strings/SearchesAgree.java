// contains, indexOf, startsWith, endsWith and split speak of the same text.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString();
    String part = Verifier.nondetString();
    //~ exception_free ["a", "ab"] if (part.contains(text)) text.substring(text.indexOf(part));
    if (text.contains(part)) text.substring(text.indexOf(part), text.lastIndexOf(part));
    //~ exception_free ["a=", ""] if (text.contains("=")) text.split("=")[1].length();
    if (text.contains("=")) text.split("=", 2)[1].length();
    //~ exception_free ["'", ""] if (text.startsWith("'") && text.endsWith("'")) text.substring(1, text.length() - 1);
    if (text.startsWith("(") && text.endsWith(")")) text.substring(1, text.length() - 1);
    //~ exception_free ["a:", ""] if (text.startsWith("a:")) text.substring(text.indexOf(';'));
    if (text.startsWith("a:")) text.substring(text.indexOf(':'));
    //~ exception_free [" ", ""] text.split("\\s+")[0].length();
    text.trim().split("\\s+")[0].length();
  }
}
