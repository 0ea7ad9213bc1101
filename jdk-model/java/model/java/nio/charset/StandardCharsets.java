package model.java.nio.charset;

public final class StandardCharsets {
  public static final Charset US_ASCII = new KnownCharset("US-ASCII");
  public static final Charset ISO_8859_1 = new KnownCharset("ISO-8859-1");
  public static final Charset UTF_8 = new KnownCharset("UTF-8");
  public static final Charset UTF_16 = new KnownCharset("UTF-16");

  private StandardCharsets() {}
}
