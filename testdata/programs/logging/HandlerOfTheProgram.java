//! exception_free []
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

class Main {
  public static void main(String[] args) {
    Logger parent = Logger.getLogger("handled");
    parent.addHandler(new Handler() {
      @Override public void publish(LogRecord record) { throw new IllegalStateException(); }
      @Override public void flush() {}
      @Override public void close() {}
    });
    Logger.getLogger("handled.part").info("start");
  }
}
