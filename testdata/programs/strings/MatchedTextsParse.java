// A text that has matched keeps its shape through searches, slices and splits.
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    String text = Verifier.nondetString();
    //~ exception_free ["2024-1-15"] if (text.matches("\\d{4}-\\d{1,2}-\\d\\d")) {
    if (text.matches("\\d{4}-\\d\\d-\\d\\d")) {
      Integer.parseInt(text.substring(5, 7));
      //~ exception_free ["2024-01-15"] Integer.parseInt(text.split("-")[3]);
      Integer.parseInt(text.split("-")[2]);
    }
    if (text.matches("[a-z]+:\\d{1,5}")) {
      //~ exception_free ["a:1"] Integer.parseInt(text.substring(text.indexOf(':')));
      //~ exception_free ["a:1"] Integer.parseInt(text.split(":")[0]);
      //~ exception_free ["a:99999"] Short.parseShort(text.split(":")[1]);
      Integer.parseInt(text.substring(text.indexOf(':') + 1));
    }
    //~ exception_free ["1\n"] if (Pattern.compile("^\\d{1,9}$").matcher(text).find()) Long.parseLong(text);
    if (Pattern.compile("^\\d{1,9}\\z").matcher(text).find()) Long.parseLong(text);
    //~ exception_free ["."] if (text.matches("-?\\d*\\.\\d*")) Double.parseDouble(text);
    if (text.matches("-?\\d+\\.\\d*")) Double.parseDouble(text);
    //~ exception_free [" 1"] if (text.matches(" *\\d{1,9}(\\.\\d)? *")) new BigDecimal(text);
    if (text.matches(" *\\d{1,9}(\\.\\d)? *")) new BigDecimal(text.trim());
    //~ exception_free ["a"] String digits = text.replaceFirst("\\D", "b");
    //~ exception_free ["a"] String digits = text.replaceAll("\\D", "$0");
    String digits = text.replaceAll("\\D", "");
    if (!digits.isEmpty() && digits.length() < 10) Integer.parseInt(digits);
    if (text.matches("on|off")) {
      switch (text) {
        //~ exception_free ["off"] case "on" -> {}
        case "on", "off" -> {}
        default -> throw new IllegalStateException();
      }
    }
  }
}
