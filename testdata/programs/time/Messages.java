import java.text.MessageFormat;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int calls;

  static final class Guest {
    @Override
    public String toString() {
      calls++;
      return "guest";
    }
  }

  public static void main(String[] args) {
    String name = Verifier.nondetString();
    //~ exception_free ["{"] System.out.println(MessageFormat.format("Dear " + name + ", {0}", 1));
    System.out.println(MessageFormat.format("Dear {1}, {0}", 1, name));
    //~ exception_free ["x"] System.out.println(MessageFormat.format("{0,choice,0#none|0<{1,number}}", 2, name));
    System.out.println(MessageFormat.format("{0,choice,0#none|0<{0,number}} for {1}", 2, name));
    //~ assertion_free ["x"] MessageFormat.format("{0} and {0}", new Guest());
    MessageFormat.format("{0} and '{0}'", new Guest());
    assert calls == 1;
  }
}
