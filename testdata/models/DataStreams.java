import java.io.*;
import java.util.Properties;

class DataStreams extends Scenario {
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();
  private final DataOutputStream out = new DataOutputStream(written);
  private final CharArrayWriter characters = new CharArrayWriter();
  private DataInputStream in;
  private PushbackInputStream pushback;
  private Reader reader;
  private LineNumberReader lines;

  private static String text() {
    String[] parts = {" ", "\n", "\r\n", "a", "b", "=", ":", "#", "\t", "a="};
    String text = "";
    for (int i = pick(8); i > 0; i--) text += parts[pick(parts.length)];
    return text;
  }

  private static byte[] array() { return pick(15) == 0 ? null : new byte[] {1, -2, 3, 4}; }

  void start() {
    in = new DataInputStream(new ByteArrayInputStream(new byte[] {9, 0, 2, 65, 66, -1, 7, 8, 9, 1, 2, 3}, pick(2), 20));
    pushback = new PushbackInputStream(new ByteArrayInputStream(new byte[] {1, 2, 3}), 3);
    reader = flip() ? new StringReader(text()) : new BufferedReader(new StringReader(text()));
    lines = new LineNumberReader(new StringReader(text()));
  }

  void step() throws IOException {
    if (now("writeInt")) out.writeInt(-5);
    if (now("writeLong")) out.writeLong(1L << 40);
    if (now("writeUTF")) out.writeUTF(pick(9) == 0 ? null : "ab");
    if (now("writeChars")) out.writeChars("ab");
    if (now("write")) out.write(array(), index(), index());
    if (now("size")) { see(out.size()); see(written.size()); }
    if (now("turn")) in = new DataInputStream(new ByteArrayInputStream(written.toByteArray()));
    if (now("readInt")) see(in.readInt());
    if (now("readShort")) see(in.readShort());
    if (now("readLong")) see(in.readLong());
    if (now("readUTF")) see(in.readUTF());
    if (now("readBoolean")) see(in.readBoolean());
    if (now("readFully"))
      { byte[] into = array(); in.readFully(into, index(), index()); see(into == null ? 0 : into[1]); }
    if (now("skipBytes")) see(in.skipBytes(index()));
    if (now("mark")) in.mark(1);
    if (now("reset")) in.reset();
    if (now("unread")) pushback.unread(pick(300));
    if (now("readBack")) { see(pushback.available()); see(pushback.read()); }
    if (now("readBackArray")) { byte[] into = array(); see(pushback.read(into, index(), index())); see(into[1]); }
    if (now("closeBack")) if (pick(3) == 0) pushback.close();
    if (now("read")) see(reader.read());
    if (now("skip")) see(reader.skip(index()));
    if (now("markReader")) reader.mark(index());
    if (now("resetReader")) reader.reset();
    if (now("line")) { see(lines.readLine()); see(lines.getLineNumber()); }
    if (now("characters")) { characters.write("abc", index(), index()); see(characters.toString()); }
    if (now("decode")) see(written.toString(flip() ? "UTF-8" : "a b").length() >= 0);
    if (now("properties")) {
      Properties fallback = new Properties();
      fallback.setProperty("b", "unset");
      Properties loaded = new Properties(fallback);
      loaded.load(new StringReader(pick(9) == 0 ? "a=\\u12 and more" : text()));
      see(loaded.size());
      see(loaded.getProperty("a"));
      see(loaded.getProperty("b"));
      see(loaded.stringPropertyNames().size());
    }
  }

  void show() throws RuntimeException {
    try {
      see(in.available());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
