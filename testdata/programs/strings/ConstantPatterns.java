// A valid constant pattern cannot throw, whatever the subject.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String row = Verifier.nondetString();
    //~ exception_free ["a"] boolean isCode = row.matches("[A-Z]{2}-(\\d+");
    //~ exception_free ["a"] boolean isCode = row.matches("[Z-A]");
    boolean isCode = row.matches("[A-Z]{2}-(\\d+)");
    //~ exception_free ["ab"] String swapped = row.replaceAll("(a)(b)", "$3");
    String swapped = row.replaceAll("(a)(b)", "$2$1");
    //~ exception_free [";"] String[] cells = row.split("\\s*;");
    String[] cells = row.split("\\s*;", 3);
    System.out.println(cells[0].length() + swapped + isCode);
    //~ assertion_free [""] assert "a:b::".split(":").length == 4;
    assert "a:b::".split(":").length == 2;
  }
}
