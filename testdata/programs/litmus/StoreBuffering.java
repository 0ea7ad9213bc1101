// unproven: both threads may read zero, though no interleaving shows it (JLS 17.4)
class Main {
  static int x, y, seenX, seenY;

  public static void main(String[] args) throws InterruptedException {
    Thread other = new Thread(() -> {
      x = 1;
      seenY = y;
    });
    y = 1;
    other.start();
    y = 2;
    seenX = x;
    other.join();
    assert seenX == 1 || seenY == 2;
  }
}
