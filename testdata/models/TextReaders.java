import java.io.*;
import java.net.*;
import java.util.*;
import java.util.regex.*;

class TextReaders extends Scenario {
  private StringTokenizer tokens;
  private Scanner scanner;
  private Reader reader;
  private PushbackReader pushback;
  private Matcher matcher;
  private InputStream bytes;
  private final StringWriter written = new StringWriter();
  private final PrintWriter printer = new PrintWriter(written);

  private static String text() {
    String[] parts = {" ", "\n", "\r\n", "\r", "12", "-3", "ab", ",", "+", "%41", "%"};
    String text = "";
    for (int i = pick(7); i > 0; i--) text += parts[pick(parts.length)];
    return text;
  }

  void start() {
    tokens = new StringTokenizer(text(), " ,\n", flip());
    scanner = new Scanner(text());
    reader = flip() ? new StringReader(text()) : new BufferedReader(new StringReader(text()));
    if (pick(3) == 0) reader = new CharArrayReader(text().toCharArray());
    pushback = new PushbackReader(new CharArrayReader(text().toCharArray()), 1 + pick(2));
    matcher = Pattern.compile(flip() ? "[a-z]+" : "(\\d)*").matcher(text());
    bytes = flip() ? new ByteArrayInputStream(new byte[] {1, -2, 3}) : new InputStream() {
      public int read() { return called(pick(5)) - 1; }
    };
  }

  void step() throws IOException {
    if (now("hasMoreTokens")) see(tokens.hasMoreTokens());
    if (now("nextToken")) see(tokens.nextToken());
    if (now("nextTokenWith")) see(tokens.nextToken("b2"));
    if (now("countTokens")) see(tokens.countTokens());
    if (now("hasNext")) see(scanner.hasNext());
    if (now("next")) see(scanner.next());
    if (now("hasNextInt")) see(scanner.hasNextInt());
    if (now("nextInt")) see(scanner.nextInt());
    if (now("hasNextLine")) see(scanner.hasNextLine());
    if (now("nextLine")) see(scanner.nextLine());
    if (now("closeScanner")) if (pick(4) == 0) scanner.close();
    if (now("read")) see(reader.read());
    if (now("readChars")) see(reader.read(Builders.chars(), index(), index()));
    if (now("readLine"))
      see(reader instanceof BufferedReader ? ((BufferedReader) reader).readLine() : "");
    if (now("closeReader")) if (pick(4) == 0) reader.close();
    if (now("readPushback")) { see(pushback.ready()); see(pushback.read()); }
    if (now("unread")) pushback.unread(index());
    if (now("closePushback")) if (pick(4) == 0) pushback.close();
    if (now("find")) see(matcher.find());
    if (now("matches")) see(matcher.matches());
    if (now("group")) see(matcher.group(index()));
    if (now("end")) see(matcher.end());
    if (now("readByte")) see(bytes.read());
    if (now("readBytes"))
      { byte[] into = new byte[3]; see(bytes.read(into, index(), index())); see(into[1]); }
    if (now("print"))
      { printer.print(element()); printer.println(pick(9)); see(written.toString()); }
    if (now("write"))
      { written.write(Builders.chars(), index(), index()); see(written.toString()); }
    if (now("decode")) see(URLDecoder.decode(text(), flip() ? "UTF-8" : "none"));
    if (now("encode")) see(URLEncoder.encode(text(), flip() ? "UTF-8" : "none"));
    if (now("join"))
      see(new StringJoiner(",", "[", "]").add(Builders.string()).add(text()).toString());
  }
}
