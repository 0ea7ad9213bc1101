// since: 17
import java.util.*;

class HexFormats extends Scenario {
  private HexFormat format;

  void start() {
    format = flip() ? HexFormat.of() : HexFormat.ofDelimiter(mark()).withPrefix(mark()).withSuffix(mark());
    if (flip()) format = format.withUpperCase();
  }

  private static String mark() { return flip() ? "" : flip() ? ":" : "0x"; }

  private String text() {
    String text = format.formatHex(BigNumbers.bytes());
    int at = pick(text.length() + 1);
    if (flip()) return text;
    return text.substring(0, at) + (flip() ? "g" : "") + text.substring(Math.min(at + pick(2), text.length()));
  }

  void step() {
    if (now("format")) see(format.formatHex(BigNumbers.bytes(), index(), index()));
    if (now("append")) see(format.formatHex(new StringBuilder("a"), BigNumbers.bytes()).toString());
    if (now("parse")) BigNumbers.show(format.parseHex(text()));
    if (now("parseRange")) BigNumbers.show(format.parseHex(text(), index(), index()));
    if (now("digits")) see(format.toHexDigits(-pick(999), pick(19) - 1) + format.toHexDigits((short) -pick(999)));
    if (now("value")) see(HexFormat.fromHexDigitsToLong(text()) + HexFormat.fromHexDigits(text(), index(), index()));
    if (now("digit")) see(HexFormat.fromHexDigit(40 + pick(70)) + format.toHighHexDigit(pick(999)));
  }
}
