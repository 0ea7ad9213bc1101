// A Formatter prints part by part, and a Formattable prints itself.
import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.MissingFormatArgumentException;

class Main {
  static class Name implements Formattable {
    public void formatTo(Formatter formatter, int flags, int width, int precision) {
      //~ exception_free [] formatter.format("%d", "name");
      formatter.format("%s", (flags & FormattableFlags.UPPERCASE) != 0 && width == 7 ? "NAME" : "name");
    }
  }

  public static void main(String[] args) {
    //~ assertion_free [] assert String.format("<%#6S>", new Name()).equals("<NAME>");
    assert String.format("<%#7S>", new Name()).equals("<NAME>");
    StringBuilder text = new StringBuilder();
    Formatter formatter = new Formatter(text);
    try {
      formatter.format("a%s%s", text);
    } catch (MissingFormatArgumentException e) {
      //~ assertion_free [] assert text.length() == 0;
      assert formatter.toString().equals("aa");
    }
    //~ exception_free [] formatter.close();
    formatter.flush();
    formatter.format("%n");
  }
}
