import java.io.*;

class Throwables extends Scenario {
  private Throwable thrown;

  void start() { thrown = flip() ? new Noisy() : create(); }

  private Throwable create() {
    Throwable cause = flip() ? null : new Noisy();
    switch (pick(8)) {
      case 0: return new RuntimeException(cause);
      case 1: return new IllegalStateException(Builders.string(), cause);
      case 2: return new IOException(Builders.string());
      case 3: return new UncheckedIOException(flip() ? null : new EOFException());
      case 4: return new ClassNotFoundException("name");
      case 5: return new NullPointerException(Builders.string());
      case 6: return new ExceptionInInitializerError();
      default: return new Error();
    }
  }

  int length() { return 5; }

  void step() {
    if (now("getMessage")) see(thrown.getMessage());
    if (now("toString")) see(thrown.toString());
    if (now("getCause")) see(thrown.getCause() == null);
    if (now("initCause")) thrown.initCause(pick(4) == 0 ? thrown : new Noisy());
    if (now("addSuppressed"))
      thrown.addSuppressed(pick(4) == 0 ? thrown : pick(4) == 0 ? null : new Noisy());
    if (now("getSuppressed")) see(thrown.getSuppressed().length);
    if (now("printStackTrace")) thrown.printStackTrace();
    if (now("println")) System.err.println(element());
    if (now("print")) System.err.print(java.util.Arrays.asList(elements()));
    if (now("printf")) System.err.printf("%s %d", element(), element());
  }

  static final class Noisy extends Exception {
    public Throwable fillInStackTrace() { see("fillInStackTrace"); return this; }
    public String getMessage() { see("getMessage"); return "noisy"; }
    public Throwable getCause() { see("getCause"); return super.getCause(); }
  }
}
