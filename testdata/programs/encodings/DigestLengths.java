import java.security.*;
import java.util.*;
import java.util.zip.CRC32;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws Exception {
    int length = Verifier.nondetInt();
    if (length < 0 || length > 1000) return;
    byte[] data = new byte[length];
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    //~ exception_free [0] digest.update(data, 1, length);
    digest.update(data, 0, length);
    byte[] hash = digest.digest();
    //~ exception_free [0] HexFormat.of().formatHex(hash).charAt(64);
    HexFormat.of().formatHex(hash).charAt(63);
    //~ exception_free [0] Base64.getEncoder().withoutPadding().encodeToString(hash).charAt(43);
    Base64.getEncoder().encodeToString(hash).charAt(43);
    CRC32 crc = new CRC32();
    crc.update(data);
    //~ assertion_free [4] assert crc.getValue() == 0;
    assert crc.getValue() >= 0;
    //~ exception_free [0] new SecureRandom().nextInt(length);
    new SecureRandom().nextInt(length + 1);
  }
}
