// The JDK's global state is as at the start only if nothing on the class path changes it.
// twin fails: JdkState.warn: changes java.lang.System.err
// twin fails: JdkState.home: remove system properties
// twin throws: java.io.PrintStream err = System.err; Client.silence(); try { JdkState.warn(); } finally { System.setErr(err); }
// twin throws: Client.forget(); JdkState.home();
import java.io.PrintStream;
import java.util.function.Consumer;
import org.jprecheck.Verify;

class JdkState {
  @Verify static void warn() {
    System.err.println();
  }
  @Verify static int home() {
    return System.getProperty("user.home").length();
  }
}

class Client {
  static void silence() {
    Consumer<PrintStream> setter = System::setOut; // twin: Consumer<PrintStream> setter = System::setErr;
    setter.accept(null);
  }
  static void forget() {
    System.getProperty("user.home"); // twin: System.clearProperty("user.home");
  }
}
