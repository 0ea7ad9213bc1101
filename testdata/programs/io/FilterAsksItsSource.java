import java.io.*;

class Main {
  static class Filter extends FilterReader {
    Filter(Reader source) { super(source); }
    void detach() { in = null; }
  }

  public static void main(String[] args) throws IOException {
    //~ exception_free [] Filter filter = new Filter(null);
    Filter filter = new Filter(new StringReader("ab"));
    assert filter.ready() && filter.read() == 'a';
    char[] rest = new char[1];
    //~ exception_free [] filter.read(rest, 1, 1);
    //~ exception_free [] filter.detach(); filter.read(rest, 0, 1);
    filter.read(rest, 0, 1);
    //~ assertion_free [] assert filter.read() == 'b';
    assert rest[0] == 'b' && filter.read() == -1;
    filter.close();
  }
}
