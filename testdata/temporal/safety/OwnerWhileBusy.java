import org.sosy_lab.sv_benchmarks.Verifier;

// There is an owner whenever the device is busy.
class OwnerWhileBusy {
  static boolean busy;
  static Object owner;

  public static void main(String[] args) {
    while (Verifier.nondetBoolean()) {
      owner = new Object();
      busy = true;
      busy = false;
      owner = null;
    }
  }
}
