// A search gives -1 or a place in the string; only the empty string is found at the end.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String entry = Verifier.nondetString();
    int sign = entry.indexOf('=');
    //~ exception_free ["a"] if (sign < -1) return;
    if (sign < 0) return;
    String key = entry.substring(0, sign);
    //~ exception_free ["="] String value = entry.substring(sign + 2);
    String value = entry.substring(sign + 1);
    //~ exception_free ["="] int last = entry.lastIndexOf("");
    int last = entry.lastIndexOf("--");
    if (last >= 0) System.out.println(entry.charAt(last));
    System.out.println(key + value);
  }
}
