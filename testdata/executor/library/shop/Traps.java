package shop;

/** A call for a line that says "never" would not do the same on every fresh JVM. */
public final class Traps {
  private Traps() {}

  public static void hash(Object any) {
    if (new Object().hashCode() % 2 == 0) throw new IllegalStateException(); // never
  }

  public static void clock() {
    if (System.currentTimeMillis() % 2 == 0) throw new IllegalStateException(); // never
  }

  public static void property() {
    if (System.getProperty("shop.mode") != null) throw new IllegalStateException(); // never
  }

  public static void locale() {
    if ("i".toUpperCase().equals("I")) throw new IllegalStateException(); // never
  }

  public static void withAssertions() {
    boolean areEnabled = false;
    assert areEnabled = true;
    if (areEnabled) throw new IllegalStateException(); // never
    throw new IllegalArgumentException(); // never
  }

  public static void withoutMemory(int size) {
    if (size < Integer.MAX_VALUE) return;
    new StringBuilder(size);
    throw new IllegalStateException(); // never
  }

  public static void withoutTime(long milliseconds) throws InterruptedException {
    if (milliseconds < Integer.MAX_VALUE) return;
    Thread.sleep(milliseconds);
    throw new IllegalStateException(); // never
  }

  /** Its initializer is long, and has to run once for each outcome of its test. */
  public static final class Table {
    private static final int[] CELLS = new int[1000];

    static {
      for (int i = 0; i < CELLS.length; i++) CELLS[i] = i;
      if (new Object().hashCode() > 0) CELLS[0] = 1;
    }

    private Table() {}

    public static int cell(int index) {
      return CELLS[index]; // shown
    }

    public static int share() {
      return 1 / CELLS[0]; // never
    }
  }

  public static void rethrow(RuntimeException thrown) {
    if (thrown != null) throw thrown; // never
  }

  /** No run may see what an earlier one has left behind. */
  public static final class Tally {
    private static final int[] CELLS = {0};
    private static int calls;

    private Tally() {}

    public static void count(int any) {
      if (++calls > 1) throw new IllegalStateException(); // never
      if (++CELLS[0] > 1) throw new IllegalArgumentException(); // never
    }
  }

  /** What these two hold depends on which of them is initialized first. */
  public static final class Hen {
    static int size = Egg.size + 1;

    private Hen() {}

    public static void weigh(int any) {
      if (Egg.size == 1) throw new IllegalStateException(); // shown
      throw new IllegalArgumentException(); // never
    }
  }

  public static final class Egg {
    static int size = Hen.size + 1;

    private Egg() {}

    public static void weigh(int any) {
      if (Hen.size == 1) throw new IllegalStateException(); // shown
      throw new IllegalArgumentException(); // never
    }
  }

  /** An initializer sees what the call has changed before it runs. */
  public static final class Setting {
    static final int[] CELLS = {0};
    static int level;

    private Setting() {}

    public static void setField(int value) {
      level = value;
      if (Copy.LEVEL != value) throw new IllegalStateException(); // never
      if (value == 2) throw new IllegalArgumentException(); // shown
    }

    public static void setCell(int value) {
      CELLS[0] = value;
      if (Copy.CELL != value) throw new IllegalStateException(); // never
      if (value == 2) throw new IllegalArgumentException(); // shown
    }
  }

  static final class Copy {
    static final int LEVEL = Setting.level;
    static final int CELL = Setting.CELLS[0];
  }
}
