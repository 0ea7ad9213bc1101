package model.java.net;

import model.jprecheck.Model;

/** Parses a constant of printable ASCII by RFC 2396, as the JDK reads that. */
final class UriSyntax {
  private static final String PLAIN = "A-Za-z0-9_!.~'()*;:&=+$,@-";
  private static final String ESCAPE = "%[0-9A-Fa-f]{2}";
  private static final String URIC = "([/?\\[\\]" + PLAIN + "]|" + ESCAPE + ")*";
  private static final String PATH = "([/" + PLAIN + "]|" + ESCAPE + ")*";
  private static final String LABEL = "[A-Za-z0-9]+(-+[A-Za-z0-9]+)*";
  private static final String LAST_LABEL = "[A-Za-z][A-Za-z0-9]*(-+[A-Za-z0-9]+)*";
  private static final String BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";

  private UriSyntax() {}

  /** Fills in the parts and returns true, or returns false if JDKs may differ on the text. */
  static boolean parse(URI uri, String text) throws java.net.URISyntaxException {
    if (!Model.isConstant(text) || !text.matches("[ -~]*") || text.matches("[^/?#]*//[^/?#]*\\[.*")) return false;
    String rest = text;
    int hash = text.indexOf('#');
    uri.hasFragment = hash >= 0;
    if (hash >= 0) {
      uri.fragment = checked(after(text, hash), URIC);
      rest = Model.substring(text, 0, hash);
    }
    uri.hasScheme = rest.matches("[^/?:]*:.*");
    if (uri.hasScheme) {
      uri.scheme = checked(Model.substring(rest, 0, rest.indexOf(':')), "[A-Za-z][A-Za-z0-9+.-]*");
      rest = after(rest, rest.indexOf(':'));
    }
    uri.specific = rest;
    uri.isOpaque = uri.hasScheme && !rest.startsWith("/");
    if (!uri.isOpaque) return parseHierarchical(uri, rest, hash >= 0);
    if (rest.isEmpty()) throw URI.syntaxError();
    checked(rest, URIC);
    return true;
  }

  private static boolean parseHierarchical(URI uri, String text, boolean goesOn) throws java.net.URISyntaxException {
    if (text.equals("//") && !goesOn) throw URI.syntaxError();
    String rest = text;
    int question = text.indexOf('?');
    uri.hasQuery = question >= 0;
    if (question >= 0) {
      uri.query = checked(after(text, question), URIC);
      rest = Model.substring(text, 0, question);
    }
    checked(rest, PATH);
    int start = !rest.startsWith("//") ? 0 : rest.indexOf('/', 2) < 0 ? rest.length() : rest.indexOf('/', 2);
    uri.path = Model.substring(rest, start, rest.length());
    uri.hasAuthority = start > 2;
    return start <= 2 || parseAuthority(uri, Model.substring(rest, 2, start));
  }

  /** An authority that names no server is kept as a whole. */
  private static boolean parseAuthority(URI uri, String text) {
    uri.authority = text;
    int at = text.indexOf('@');
    String server = after(text, at);
    int colon = server.indexOf(':');
    String host = colon < 0 ? server : Model.substring(server, 0, colon);
    String port = colon < 0 ? "" : after(server, colon);
    boolean isAddress = host.matches(BYTE + "(\\." + BYTE + "){3}");
    if (port.length() > 9 || !isAddress && host.matches("[0-9]+\\.[0-9.]*")) return false;
    boolean isName = host.matches(LABEL + "\\.?") || host.matches("(" + LABEL + "\\.)+" + LAST_LABEL + "\\.?");
    uri.hasHost = (isAddress || isName) && port.matches("[0-9]*");
    uri.host = host;
    uri.hasUser = at >= 0;
    if (at >= 0) uri.user = Model.substring(text, 0, at);
    uri.port = -1;
    for (int i = 0; uri.hasHost && i < port.length(); i++) {
      uri.port = Math.max(uri.port, 0) * 10 + Model.charAt(port, i) - '0';
    }
    return true;
  }

  private static String after(String text, int at) { return Model.substring(text, at + 1, text.length()); }

  private static String checked(String part, String pattern) throws java.net.URISyntaxException {
    if (!part.matches(pattern)) throw URI.syntaxError();
    return part;
  }
}
