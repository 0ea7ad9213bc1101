// A subclass has its outer instance and captured variables before it calls `super()`.
// twin fails: Captured.<init>: divisor
// twin fails: Labelled.<init>: cast
// twin throws: Maker.make(7);
// twin throws: Maker.label("text");
import org.jprecheck.Verify;

abstract class Captured {
  @Verify Captured() {
    int share = 10 / (seven() - 7 | 1); // twin: int share = 10 / (seven() - 7);
  }
  abstract int seven();
}

abstract class Labelled {
  @Verify Labelled() {
    Object label = label(); // twin: Integer label = (Integer) label();
  }
  abstract Object label();
}

class Maker {
  int count;
  class Inner extends Captured {
    int seven() { return count & 3; }
  }
  static Captured make(int n) {
    return new Captured() { int seven() { return n; } };
  }
  static Labelled label(String text) {
    return new Labelled() { Object label() { return text; } };
  }
}
