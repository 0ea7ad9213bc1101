import java.io.*;

class Main {
  static class Failing extends OutputStream {
    final IOException failure;

    Failing(IOException failure) { this.failure = failure; }

    public void write(int value) throws IOException { throw failure; }
  }

  public static void main(String[] args) throws Exception {
    //~ assertion_free [] new PrintStream(new Failing(new InterruptedIOException())).write(1);
    new PrintStream(new Failing(new IOException())).write(1);
    System.out.println("done");
    //~ exception_free [] new PrintStream(new Failing(new InterruptedIOException())).write(1); try { Thread.sleep(1); } catch (InterruptedException e) { throw new IllegalStateException(); }
    assert !Thread.interrupted();
  }
}
