import java.net.URI;
import java.net.URISyntaxException;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    assert URI.create("https://example.org:8443/a?b").getPort() == 8443;
    URI uri;
    try {
      uri = new URI(Verifier.nondetString());
    } catch (URISyntaxException | NumberFormatException e) {
      return;
    }
    //~ exception_free ["mailto:me"] if (uri.getScheme() != null) System.out.println(uri.getPath().length());
    //~ exception_free ["//a_b"] if (uri.getAuthority() != null) System.out.println(uri.getHost().length());
    //~ exception_free [""] URI.create(uri + "\ud800").toASCIIString();
    if (uri.getHost() != null) System.out.println(uri.getHost().length() + uri.getPath().length());
  }
}
