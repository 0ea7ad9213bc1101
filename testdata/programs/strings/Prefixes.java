// A prefix bounds the length from below, and trimming bounds it from above.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String option = Verifier.nondetString();
    if (option.startsWith("--")) {
      //~ exception_free ["--"] System.out.println(option.charAt(2));
      System.out.println(option.charAt(1));
    }
    //~ assertion_free [" "] assert option.trim().length() == option.length();
    assert option.trim().length() <= option.length();
    if (option.equalsIgnoreCase("yes")) {
      //~ assertion_free ["YES"] assert option.equals("yes");
      assert option.length() == 3;
    }
  }
}
