package model.java.net;

import model.java.io.InputStream;
import model.java.io.StoredInput;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** Its parts are drawn once. Only a file or a resource can be opened, since a server can provoke any exception. */
public final class URL {
  /** Whether it names a resource, or was made of a file. */
  private boolean isLocal;
  private boolean escapesBytes;

  private final String text = Any.text();
  private final String protocol = Any.text();
  private final String host = Any.text();
  private final String path = Any.text();
  private final String query = Any.text();
  private final boolean hasQuery = Model.anyBoolean();
  private final int port = Model.anyInt();

  /** Set if it may lack a host or a path, as the URL of an entry of a jar can. */
  private boolean isOdd;

  /** That of a resource. */
  URL() { isLocal = true; }

  URL(URI uri) throws java.io.IOException {
    this(uri.isOfFile ? "file://a/" : uri.toString());
    isLocal = uri.isOfFile;
    escapesBytes = uri.escapesBytes;
  }

  public URL(String text) throws java.io.IOException {
    boolean isPlain = text != null
        && text.matches("(https?|ftp|file)://[a-z][a-z0-9.]*(:[0-9]{1,4})?(/[A-Za-z0-9_./?=&-]*)?");
    if (!isPlain) mayFail(text == null || text.indexOf(':') < 0);
  }

  public URL(URL context, String text) throws java.io.IOException {
    mayFail(text == null || context == null && text.indexOf(':') < 0);
  }

  public URL(String protocol, String host, String file) throws java.io.IOException { this(protocol, host, -1, file); }

  public URL(String protocol, String host, int port, String file) throws java.io.IOException {
    Fail.ifNull(protocol);
    if (file == null && Model.anyBoolean()) throw Fail.nullPointer();
    mayFail(file == null || host != null && port < -1);
  }

  private void mayFail(boolean must) throws java.io.IOException {
    if (must || Model.anyBoolean()) throw (java.io.IOException) Fail.vague(new MalformedURLException());
    isOdd = Model.anyBoolean();
  }

  public String toString() { return text; }
  public String toExternalForm() { return text; }
  public String getProtocol() { return protocol; }
  public String getHost() { return isOdd && Model.anyBoolean() ? null : host; }
  public String getPath() { return isOdd && Model.anyBoolean() ? null : path; }
  public String getFile() { return isOdd && Model.anyBoolean() ? null : Any.text(); }
  public String getQuery() { return hasQuery ? query : null; }
  public int getPort() { return port; }
  public int getDefaultPort() { return Any.between(-1, 0xFFFF); }

  //# for $name: getRef, getAuthority, getUserInfo
  public String $name() { return Any.stringOrNull(); }
  //# end

  public URI toURI() throws java.net.URISyntaxException {
    // The path of a local one has no address in it.
    return isLocal ? new URI("", null, "", null) : new URI(text);
  }

  public InputStream openStream() throws java.io.IOException {
    if (!isLocal) Model.open("only the URL of a resource or a file is modelled as a stream");
    if (escapesBytes && Model.anyBoolean()) throw Fail.argument();
    Fail.maybeIo();
    return new StoredInput();
  }
}
