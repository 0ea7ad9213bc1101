class Builders extends Scenario {
  private StringBuilder text;
  private StringBuffer buffer;

  void start() {
    text = flip() ? new StringBuilder(string()) : new StringBuilder(index());
    buffer = new StringBuffer("abc");
  }

  static String string() {
    String[] all = {null, "", "a", "bc", "abcab", "x\uD83D\uDE00", "\uDE00\uD83D", "0123456789abcdefg"};
    return all[pick(all.length)];
  }

  static char[] chars() { return pick(9) == 0 ? null : "wxyz".substring(pick(3)).toCharArray(); }

  void show() { see(text.toString() + buffer); }

  void step() {
    if (now("append")) text.append(string());
    if (now("appendObject")) text.append(element());
    if (now("appendNumbers"))
      text.append(index()).append(flip()).append('c').append(1L << 40).append(0.5);
    if (now("appendChars")) text.append(chars());
    if (now("appendCharRange")) text.append(chars(), index(), index());
    if (now("appendSequence")) text.append((CharSequence) string(), index(), index());
    if (now("appendSelf")) text.append(text).append(buffer);
    if (now("appendCodePoint")) text.appendCodePoint(flip() ? index() : 0x1F600);
    if (now("insert")) text.insert(index(), string());
    if (now("insertChar")) text.insert(index(), 'k');
    if (now("insertInt")) text.insert(index(), 12);
    if (now("insertObject")) text.insert(index(), element());
    if (now("insertChars")) text.insert(index(), chars());
    if (now("insertCharRange")) text.insert(index(), chars(), index(), index());
    if (now("delete")) text.delete(index(), index());
    if (now("deleteCharAt")) text.deleteCharAt(index());
    if (now("replace")) text.replace(index(), index(), string());
    if (now("setCharAt")) text.setCharAt(index(), 'q');
    if (now("setLength")) text.setLength(index());
    if (now("reverse")) text.reverse();
    if (now("charAt")) see(text.charAt(index()));
    if (now("codePointAt")) see(text.codePointAt(index()));
    if (now("substring")) see(text.substring(index(), index()));
    if (now("tail")) see(text.substring(index()));
    if (now("getChars")) text.getChars(index(), index(), chars(), index());
    if (now("indexOf")) see(text.indexOf(string(), index()));
    if (now("lastIndexOf")) see(text.lastIndexOf(string()));
    if (now("capacity")) see(text.capacity());
    if (now("ensureCapacity")) text.ensureCapacity(pick(60));
    if (now("trimToSize")) text.trimToSize();
    if (now("bufferCharAt")) see(buffer.charAt(index()));
    if (now("bufferSetCharAt")) buffer.setCharAt(index(), 'q');
    if (now("bufferInsert")) buffer.insert(index(), 'k');
    if (now("bufferCodePointAt")) see(buffer.codePointAt(index()));
    if (now("bufferGetChars")) buffer.getChars(index(), index(), chars(), index());
    if (now("bufferDelete")) buffer.deleteCharAt(index());
  }
}
