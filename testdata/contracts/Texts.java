// Strings and enums as arguments.
// twin fails: Texts.initial: text = ""
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Texts {
  enum Style { PLAIN, HIDDEN }
  @Verify static char initial(String text, Style style) {
    Contract.precondition(text != null && style != null);
    Contract.precondition(style == Style.HIDDEN || !text.isEmpty()); // twin:
    return style == Style.HIDDEN ? '*' : text.charAt(0);
  }
}
