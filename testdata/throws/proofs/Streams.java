package streams;

import java.io.*;
import java.nio.channels.*;
import javax.crypto.*;

/** A client's stream keeps its contract. One that the library has made need not. */
public class Streams {
  //= free
  public static int ofClient(ByteArrayInputStream in) { return in == null ? 0 : in.available(); }

  public static final class Piped {
    private final InputStream in;

    public Piped() throws IOException {
      Pipe pipe = Pipe.open();
      pipe.source().configureBlocking(false);
      in = Channels.newInputStream(pipe.source());
    }

    //! new Piped().ofChannel();
    public int ofChannel() throws IOException { return in == null ? 0 : in.read(); }
  }

  public static final class Deciphered extends FilterInputStream {
    public Deciphered() throws Exception {
      super(new CipherInputStream(new ByteArrayInputStream(new byte[40]), Cipher.getInstance("AES")));
    }

    //! new Deciphered().ofCipher();
    public int ofCipher() throws IOException { return in.read(); }
  }

  public static final class Part {
    private final InputStream in;

    public Part(int from) { in = new ByteArrayInputStream(new byte[4], from, 3); }

    //! new Part(-1).ofPart();
    public int ofPart() throws IOException { return in.read(); }
  }
}
