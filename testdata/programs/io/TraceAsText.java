import java.io.*;

class Main {
  public static void main(String[] args) {
    StringWriter text = new StringWriter();
    try {
      new IOException("lost").printStackTrace(new PrintWriter(text));
      //~ assertion_free [] assert text.toString().isEmpty();
      assert text.toString() != null;
      System.out.write(new byte[1], 0, 2);
      //~ exception_free [] } catch (NullPointerException | NegativeArraySizeException bad) {
    } catch (RuntimeException bad) {
      return;
    }
  }
}
