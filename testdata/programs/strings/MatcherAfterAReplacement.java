import java.util.regex.*;

class Main {
  public static void main(String[] args) {
    Matcher matcher = Pattern.compile("a").matcher("banana");
    matcher.replaceFirst("o");
    //~ assertion_free [] assert !matcher.find();
    //~ exception_free [] matcher.replaceAll("o"); matcher.start();
    if (matcher.find()) assert matcher.end() <= 6;
  }
}
