// A writer that is not verified, for whatever reason, may leave the invariant broken.
// twin fails: FailedWriter.set: IllegalArgumentException
// twin fails: FailedWriter.parts: FailedWriter.set(int) may break
// twin fails: Guarded.set: assertion
// twin fails: Guarded.share: Guarded.set(int) may break
// twin fails: Follower.copy: FailedWriter.set(int) may break
// twin fails: Follower.share: Follower.copy(FailedWriter) may break
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class FailedWriter {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  void set(int value) {
    parts = value;
    if (value <= 0) parts = 1; // twin: if (value <= 0) throw new IllegalArgumentException();
  }
  int parts() {
    return parts;
  }
}

@Verify class Guarded {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  void set(int value) {
    Contract.precondition(value > 0); // twin: assert value > 0;
    parts = value;
  }
  int share() {
    return 10 / parts;
  }
}

@Verify class Follower {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  void copy(FailedWriter source) {
    Contract.precondition(source != null);
    parts = source.parts();
  }
  int share() {
    return 10 / parts;
  }
}
