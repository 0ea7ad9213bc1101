import java.io.*;

class Main {
  static class Sink extends OutputStream {
    int[] counts = new int[256];

    @Override
    public void write(int value) {
      //~ exception_free [] counts[value + 256]++;
      counts[value & 0xFF]++;
    }
  }

  public static void main(String[] args) throws IOException {
    new PrintStream(new Sink()).println("text");
  }
}
