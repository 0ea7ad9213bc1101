class Main {
  static final class Slot {
    String value = "full";

    synchronized void clear() {
      value = null;
    }

    //~ exception_free [] int length() {
    synchronized int length() {
      return value == null ? 0 : value.length();
    }
  }

  public static void main(String[] args) {
    Slot[] slots = new Slot[2 + Math.min(args.length, 100)];
    for (int i = 0; i < slots.length; i++) slots[i] = new Slot();
    new Thread(() -> {
      for (Slot slot : slots) slot.clear();
    }).start();
    for (Slot slot : slots) System.out.println(slot.length());
  }
}
