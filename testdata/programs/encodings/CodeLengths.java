import java.security.*;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws Exception {
    int length = Verifier.nondetInt();
    if (length < 0 || length > 1000) return;
    byte[] data = new byte[length];
    Mac mac = Mac.getInstance("HmacSHA256");
    //~ exception_free [0] mac.update(data);
    mac.reset();
    //~ exception_free [0] mac.init(new SecretKeySpec(data, "HmacSHA256"));
    mac.init(new SecretKeySpec(new byte[length + 1], "HmacSHA256"));
    //~ exception_free [0] mac.update(data, 1, length);
    mac.update(data, 0, length);
    //~ exception_free [0] byte last = mac.doFinal()[32];
    byte last = mac.doFinal()[31];
    //~ exception_free [0] last = MessageDigest.getInstance("MD2").digest(data)[16];
    last = MessageDigest.getInstance("MD2").digest(data)[15];
    //~ assertion_free [0] assert System.lineSeparator().length() == 2;
    assert System.lineSeparator().equals(System.lineSeparator());
  }
}
