// A state that cannot be enumerated is not left out.
// twin fails: Unsupported.f: cannot be enumerated
import org.jprecheck.Verify;

class Unsupported {
  @Verify static int f(String text) { // twin: @Verify static int f(StringBuilder text) {
    return text == null ? 0 : text.length();
  }
}
