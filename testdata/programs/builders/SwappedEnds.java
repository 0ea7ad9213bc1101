import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    StringBuffer text = new StringBuffer().append(Verifier.nondetString());
    int last = text.length() - 1;
    //~ exception_free [""] if (last < -1) return;
    if (last < 0) return;
    char first = text.charAt(0);
    text.setCharAt(0, text.charAt(last));
    text.setCharAt(last, first);
  }
}
