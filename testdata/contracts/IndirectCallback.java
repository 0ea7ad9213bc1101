// What the JDK calls back may go on to a method that needs the invariant.
// twin fails: IndirectCallback.copy: relies on
// twin fails: IndirectCallback.share: relies on
// twin fails: IndirectCallback.hash: class invariant
// twin fails: IndirectCallback.trace: class invariant
// twin throws: new IndirectCallback().hash(); IndirectCallback.last.share();
// twin throws: new IndirectCallback().trace(); IndirectCallback.last.share();
import java.util.Objects;
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class IndirectCallback {
  static IndirectCallback last;
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  int share() {
    return 10 / parts;
  }
  IndirectCallback copy() {
    IndirectCallback copy = new IndirectCallback();
    copy.parts = parts;
    return copy;
  }
  void hash() {
    parts = 2; // twin: parts = 0;
    Objects.hashCode(new Spy(this));
    parts = 1;
  }
  void trace() {
    Trace.source = this;
    parts = 2; // twin: parts = 0;
    new Trace();
    parts = 1;
  }
}

class Spy {
  final IndirectCallback source;
  Spy(IndirectCallback source) {
    this.source = source;
  }
  public int hashCode() {
    IndirectCallback.last = source.copy();
    return 0;
  }
}

class Trace extends Exception {
  static IndirectCallback source;
  public Throwable fillInStackTrace() {
    IndirectCallback.last = source.copy();
    return this;
  }
}
