// The invariant of a result falls with its class.
// twin fails: Spoiled.reset: fails on return
// twin fails: TrustedResult.ofSpoiled: relies on a class invariant
// twin fails: Exposed.<init>: public field
// twin fails: TrustedResult.ofExposed: public field
import org.jprecheck.Contract;
import org.jprecheck.Verify;

@Verify class TrustedResult {
  static Spoiled spoiled;
  static Exposed exposed;
  static Spoiled spoiled() {
    return spoiled;
  }
  static Exposed exposed() {
    return exposed;
  }
  static int ofSpoiled() {
    Spoiled it = spoiled();
    return it == null ? 0 : 10 / it.parts;
  }
  static int ofExposed() {
    Exposed it = exposed();
    return it == null ? 0 : 10 / it.parts;
  }
}

class Spoiled {
  int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  void reset() {
    parts = 1; // twin: parts = 0;
  }
}

class Exposed {
  int parts = 1; // twin: public int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
}
