import java.io.*;

class Main {
  static final char[] characters = new char[8];

  /** Yields one byte, and then fails. */
  static class Flaky extends InputStream {
    int calls;

    public int read() { return -1; }
    public int available() { return 1; }

    public int read(byte[] target, int at, int count) throws IOException {
      //~ assertion_free [] assert characters[0] == 0;
      assert characters.length == 8;
      if (calls++ > 0) throw new IOException();
      target[at] = 'A';
      return 1;
    }
  }

  public static void main(String[] args) {
    char[] untouched = new char[8];
    try {
      //~ assertion_free [] new InputStreamReader(new Flaky()).read(untouched, 0, 8);
      //~ assertion_free [] new BufferedReader(new InputStreamReader(new Flaky()), 1).read(untouched, 0, 8);
      new InputStreamReader(new Flaky()).read(characters, 0, 8);
    } catch (IOException failure) {
      assert untouched[0] == 0;
    }
  }
}
