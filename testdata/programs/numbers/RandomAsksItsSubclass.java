import java.util.*;

class Main {
  static class Broken extends Random {
    public void setSeed(long seed) {}
    protected int next(int bits) { throw new IllegalStateException(); }
  }

  public static void main(String[] args) {
    //~ exception_free [] Random random = new Broken();
    Random random = new Random();
    assert random.nextInt(5) < 5;
  }
}
