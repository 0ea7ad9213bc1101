import java.net.*;

class Addresses extends Scenario {
  private static final String[] PARTS = {
    "//", "//", "/", "/", "a", "b.c", "h-1", ".", "..", ":", ":80", "x:", "http://", "@", "?", "#", "%41", "%",
    "[", "]", "1.2.3.4", "1", "_", " ", "-",
  };

  private URI uri;

  private static String text() {
    String text = "";
    for (int i = pick(6); i > 0; i--) text += PARTS[pick(PARTS.length)];
    return text;
  }

  void start() { uri = URI.create("https://me@example.org:8/a/b?c#d"); }

  int length() { return 4; }

  void step() throws Exception {
    if (now("parse")) parts(uri = new URI(text()));
    if (now("create")) parts(uri = URI.create(text()));
    if (now("resolve")) shape(uri.resolve(text()));
    if (now("normalize")) shape(uri.normalize());
    if (now("relativize")) shape(uri.relativize(new URI(text())));
    if (now("file")) new java.io.File(URI.create("file:" + text()));
    if (now("url")) new URL(text());
  }

  private static void parts(URI uri) {
    shape(uri);
    see(uri.getRawUserInfo());
    see(uri.getRawAuthority());
    see(uri.getRawPath());
    see(uri.getRawQuery());
    see(uri.getRawFragment());
    see(uri.getRawSchemeSpecificPart());
    see(uri.toASCIIString());
  }

  private static void shape(URI uri) {
    see(uri.isOpaque());
    see(uri.getScheme());
    see(uri.getHost());
    see(uri.getPort());
  }
}
