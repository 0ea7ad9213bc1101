import java.io.*;

class Main {
  static class Bytes extends InputStream {
    public int read() { return 1; }
    public int read(byte[] target, int at, int count) { return 0; }
    public int available() { return -1; }
    public long skip(long count) { throw new IllegalStateException(); }
  }

  static class Characters extends Reader {
    public int read(char[] target, int at, int count) { return -2; }
    public void close() {}
  }

  public static void main(String[] args) throws Exception {
    byte[] bytes = new byte[3];
    char[] characters = new char[3];
    try {
      //~ exception_free [] new BufferedInputStream(new Bytes()).skip(4);
      //~ assertion_free [] assert new BufferedInputStream(new Bytes(), 1).read(bytes, 0, 3) != 0;
      //~ assertion_free [] assert new BufferedReader(new Characters(), 1).read(characters, 0, 3) >= -1;
      assert new BufferedInputStream(System.in).read(bytes, 0, 3) != 0;
      assert new BufferedReader(new InputStreamReader(System.in)).read(characters, 0, 3) >= -1;
    } catch (IOException failure) {
      return;
    }
  }
}
