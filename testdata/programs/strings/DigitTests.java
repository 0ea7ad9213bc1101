// A text whose characters have all passed a digit test parses, if it is short enough.
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static boolean byIndex(String text) {
    //~ exception_free ["x1"] for (int i = 1; i < text.length(); i++) {
    //~ exception_free ["1x"] for (int i = 0; i < text.length() - 1; i++) {
    //~ exception_free ["1x1"] for (int i = 0; i < text.length(); i += 2) {
    for (int i = 0; i < text.length(); i++) {
      //~ exception_free [":"] if (text.charAt(i) < '0' || text.charAt(i) > ':') return false;
      if (text.charAt(i) < '0' || text.charAt(i) > '9') return false;
    }
    return true;
  }

  static boolean byArray(String text) {
    char[] characters = text.toCharArray();
    //~ exception_free ["x"] characters[0] = '1';
    if (characters.length == 0) return false;
    for (char character : characters) {
      if (!Character.isDigit(character)) return false;
    }
    return true;
  }

  static boolean byTrying(String text) {
    try {
      //~ exception_free ["ff"] Integer.parseInt(text, 16);
      Integer.parseInt(text);
      return true;
    } catch (NumberFormatException refused) {
      return false;
    }
  }

  public static void main(String[] args) {
    String text = Verifier.nondetString();
    //~ exception_free ["9999999999"] if (text.isEmpty() || text.length() > 10) return;
    //~ exception_free [""] if (text.length() > 9) return;
    if (text.isEmpty() || text.length() > 9) return;
    if (byIndex(text)) Integer.parseInt(text);
    if (byArray(text)) Integer.parseInt(text);
    if (byTrying(text)) Integer.parseInt(text);
    //~ exception_free ["1x"] if (text.chars().anyMatch(Character::isDigit)) Integer.parseInt(text);
    if (text.chars().allMatch(Character::isDigit)) Integer.parseInt(text);
  }
}
