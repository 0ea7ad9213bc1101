import java.io.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws IOException {
    char[] text = {Verifier.nondetChar(), 'b'};
    //~ exception_free [0] PushbackReader reader = new PushbackReader(new CharArrayReader(text), 0);
    //~ exception_free [0] PushbackReader reader = new PushbackReader(new CharArrayReader(null));
    PushbackReader reader = new PushbackReader(new CharArrayReader(text));
    int first = reader.read();
    //~ assertion_free [97] reader.unread(first + 1);
    reader.unread(first);
    assert reader.read() == text[0] && reader.read() == 'b' && reader.read() == -1;
  }
}
