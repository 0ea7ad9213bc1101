package model.java.net;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** Exact for a constant of printable ASCII. Otherwise its parts are drawn once, so that repeated questions agree. */
@SharedIdentity
public final class URI {
  // A part counts only if its flag is set, and those of the parts that hold it.
  boolean isOpaque, hasScheme, hasAuthority, hasHost, hasUser, hasQuery, hasFragment;
  String scheme, specific, authority, user, host, path, query, fragment;
  int port;

  private String text;

  /** Whether the JDK has made it of a file. */
  boolean isOfFile;

  /** Whether its escapes may be bytes of the file system that are no UTF-8. */
  boolean escapesBytes;

  private URI() { forget(); }

  public URI(String text) throws java.net.URISyntaxException {
    Fail.ifNull(text);
    if (!UriSyntax.parse(this, text)) {
      mayFail(text.indexOf('[') >= 0);
      forget();
    }
    this.text = text;
  }

  public URI(String scheme, String specific, String fragment) throws java.net.URISyntaxException {
    this();
    mayFail(mayHoldAddress(scheme) || mayHoldAddress(specific));
  }

  public URI(String scheme, String host, String path, String fragment) throws java.net.URISyntaxException {
    this(scheme, null, host, -1, path, null, fragment);
  }

  public URI(String scheme, String authority, String path, String query, String fragment)
      throws java.net.URISyntaxException {
    this();
    mayFail(mayHoldAddress(scheme) || mayHoldAddress(authority) || mayHoldAddress(query) && authority == null);
  }

  public URI(String scheme, String user, String host, int port, String path, String query, String fragment)
      throws java.net.URISyntaxException {
    this(scheme, host, path, query, fragment);
    if (host != null && host.indexOf(':') >= 0) mayFail(true);
  }

  private static boolean mayHoldAddress(String part) { return part != null && part.indexOf('[') >= 0; }

  /** Older JDKs let the exception for a long number in an IPv6 address out. */
  private static void mayFail(boolean mayHoldAddress) throws java.net.URISyntaxException {
    if (Model.anyBoolean()) throw syntaxError();
    if (mayHoldAddress && Model.jdkAtMost(20) && Model.anyBoolean()) throw Fail.numberFormat();
  }

  static java.net.URISyntaxException syntaxError() {
    return (java.net.URISyntaxException) Fail.vague(new java.net.URISyntaxException("", ""));
  }

  private void forget() {
    //# for $flag: isOpaque, hasScheme, hasAuthority, hasHost, hasUser, hasQuery, hasFragment
    $flag = Model.anyBoolean();
    //# end
    //# for $part: scheme, specific, authority, user, host, path, query, fragment, text
    $part = Any.text();
    //# end
    port = Model.anyInt();
  }

  static URI ofFile() {
    URI uri = new URI();
    uri.isOfFile = uri.hasScheme = true;
    uri.scheme = "file";
    uri.isOpaque = uri.hasQuery = uri.hasFragment = false;
    return uri;
  }

  public static URI create(String text) {
    try {
      return new URI(text);
    } catch (java.net.URISyntaxException malformed) {
      throw new IllegalArgumentException(Any.text(), malformed);
    }
  }

  public boolean isOpaque() { return isOpaque; }
  public boolean isAbsolute() { return hasScheme || isOpaque; }
  public String getScheme() { return isAbsolute() ? scheme : null; }
  public String getHost() { return hasServer() ? host : null; }
  public String getRawSchemeSpecificPart() { return specific; }
  public String getRawAuthority() { return !isOpaque && hasAuthority ? authority : null; }
  public String getRawUserInfo() { return hasServer() && hasUser ? user : null; }
  public String getRawPath() { return isOpaque ? null : path; }
  public String getRawQuery() { return !isOpaque && hasQuery ? query : null; }
  public String getRawFragment() { return hasFragment ? fragment : null; }
  public String toString() { return text; }

  private boolean hasServer() { return !isOpaque && hasAuthority && hasHost; }

  public int getPort() {
    if (!hasServer()) return -1;
    Model.restrict(port >= -1);
    return port;
  }

  //# for $Part: SchemeSpecificPart, Authority, UserInfo, Path, Query, Fragment
  public String get$Part() { return decoded(getRaw$Part()); }
  //# end

  private static String decoded(String part) {
    if (part == null || part.indexOf('%') < 0) return part;
    return Model.anyString(Any.between(1, part.length()));
  }

  /** The encoder has no buffer for half of a surrogate pair. */
  public String toASCIIString() {
    if (text.matches("[ -~]*")) return text;
    if (Model.anyBoolean()) throw Fail.nullPointer();
    return Any.text();
  }

  public URI resolve(String other) { return resolve(create(other)); }

  public URI resolve(URI other) {
    if (other.isAbsolute() || isOpaque) return other;
    URI server = other.hasAuthority ? other : this;
    URI resolved = withServerOf(server);
    resolved.hasScheme = hasScheme;
    resolved.scheme = scheme;
    return resolved;
  }

  public URI normalize() {
    if (isOpaque) return this;
    return Model.anyBoolean() ? this : withServerOf(this);
  }

  public URI relativize(URI other) {
    if (other.isOpaque || isOpaque || Model.anyBoolean()) return other;
    URI relative = new URI();
    relative.isOpaque = relative.hasScheme = relative.hasAuthority = false;
    return relative;
  }

  private static URI withServerOf(URI source) {
    URI uri = new URI();
    uri.isOpaque = false;
    //# for $part: hasScheme, hasAuthority, hasHost, hasUser, scheme, authority, user, host, port
    uri.$part = source.$part;
    //# end
    return uri;
  }

  public URL toURL() throws java.io.IOException {
    if (!isAbsolute()) throw Fail.argument();
    return new URL(this);
  }

  public int hashCode() { return Model.anyInt(); }

  public int compareTo(URI other) {
    Fail.ifNull(other);
    return Model.anyInt();
  }

  public boolean equals(Object other) { return other == this || other instanceof URI && Model.anyBoolean(); }
}
