package model.java.net;

import model.jprecheck.Fail;

/** What the models of other packages need of a {@code URI}. */
public final class Uris {
  private Uris() {}

  public static URI ofFile() { return URI.ofFile(); }

  public static URI ofPath() {
    URI uri = URI.ofFile();
    uri.escapesBytes = true;
    return uri;
  }

  /** The checks of {@code new File(URI)}. */
  public static void requireFile(URI uri) {
    boolean isFile = "file".equalsIgnoreCase(uri.getScheme()) && !uri.isOpaque() && uri.getRawAuthority() == null;
    if (!isFile || uri.getRawQuery() != null || uri.getRawFragment() != null) throw Fail.argument();
    if (!uri.isOfFile && uri.getRawPath().isEmpty()) throw Fail.argument();
  }
}
