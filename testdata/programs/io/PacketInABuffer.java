import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) throws IOException {
    int length = Verifier.nondetInt();
    if (length < 0 || length > 1000) return;
    //~ exception_free [0] ByteBuffer packet = ByteBuffer.allocate(length + 2);
    ByteBuffer packet = ByteBuffer.allocate(length + 4);
    packet.putInt(length).put(new byte[length]).flip();
    //~ exception_free [0] if (packet.hasRemaining()) packet.getLong();
    if (packet.remaining() >= 8) packet.getLong();
    //~ exception_free [0] packet.asReadOnlyBuffer().array();
    //~ exception_free [0] packet.reset();
    while (packet.hasRemaining()) packet.get();

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeShort(-2);
    }
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    //~ assertion_free [0] assert in.readUnsignedShort() == -2;
    assert in.readShort() == -2;
  }
}
