package tables;

import java.util.Arrays;

/** Arrays of constants, and the ways in which one may change after all. */
public class Tables {
  private static final int[] KEPT = {0, 1, 2, 0};
  private static final int[] WRITTEN = {0, 1, 2, 0};
  private static final int[] SHOWN = {0, 1, 2, 0};
  private static final int[] FILLED = {0, 1, 2, 0};
  private static final int[] SORTED = {0, 1, 2, 0};
  private static final int[] COPIED = {0, 1, 2, 0};
  private static final int[] LATE = {0, 1, 2, 0};
  private static final int[][] ROWS = new int[2][];
  protected static final int[] OPEN = {0, 1, 2, 0};

  static {
    for (int i = 0; i < ROWS.length; i++) ROWS[i] = new int[] {1, 1 - i};
    clear(LATE);
  }

  private static void clear(int[] all) { Arrays.fill(all, 0); }

  public static void write() { WRITTEN[1] = 0; }
  public static int[] show() { return SHOWN; }
  public static void fill() { Arrays.fill(FILLED, 0); }
  public static void sort() { Arrays.sort(SORTED); }
  public static void copy() { System.arraycopy(COPIED, 0, COPIED, 1, 1); }

  //= free
  public static int inside(int at) { return at < 1 || at > 2 ? 0 : 8 / KEPT[at]; }

  //! Tables.atTheEdge(3);
  public static int atTheEdge(int at) { return at < 1 || at > 3 ? 0 : 8 / KEPT[at]; }

  //! Tables.write(); Tables.written();
  public static int written() { return 8 / WRITTEN[1]; }

  //! Tables.show()[1] = 0; Tables.shown();
  public static int shown() { return 8 / SHOWN[1]; }

  //! Tables.fill(); Tables.filled();
  public static int filled() { return 8 / FILLED[1]; }

  //! Tables.sort(); Tables.sorted();
  public static int sorted() { return 8 / SORTED[1]; }

  //! Tables.copy(); Tables.copied();
  public static int copied() { return 8 / COPIED[1]; }

  //! Tables.late();
  public static int late() { return 8 / LATE[1]; }

  //! Tables.row(true);
  public static int row(boolean isSecond) { return 8 / ROWS[isSecond ? 1 : 0][1]; }

  //! new Tables() { { OPEN[1] = 0; } }; Tables.open();
  public static int open() { return 8 / OPEN[1]; }
}
