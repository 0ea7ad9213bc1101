package model.java.nio.charset;

public final class StandardCharsets {
  //# for $FIELD $name:
  //#   US_ASCII US-ASCII, ISO_8859_1 ISO-8859-1, UTF_8 UTF-8, UTF_16 UTF-16, UTF_16BE UTF-16BE, UTF_16LE UTF-16LE
  public static final Charset $FIELD = new KnownCharset("$name");
  //# end

  private StandardCharsets() {}
}
