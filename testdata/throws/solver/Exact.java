package exact;

/** Failures that need exact values. Each method has a twin, `…Safely`, whose condition no values meet. */
public final class Exact {
  private static final int[] CELLS = new int[4];

  private Exact() {}

  public static int equations(int a, int b) {
    return 31 * a + b == 1234567 && a - 7 * b == 38137 ? CELLS[9] : 0;
  }

  public static int equationsSafely(int a, int b) {
    return 31 * a + b == 1234567 && a - 7 * b == 38138 ? CELLS[9] : 0;
  }

  public static long overflow(long offset, long count, long step) {
    if (offset <= 0 || count <= 0 || step <= 0 || (offset ^ count) != 0x1234_5678_9abcL) return 0;
    return offset + count + step == Long.MIN_VALUE + 77 ? CELLS[9] : 0;
  }

  public static long overflowSafely(long offset, long count, long step) {
    if (offset <= 0 || count <= 0 || step <= 0 || (offset ^ count) != 0x1234_5678_9abcL) return 0;
    return offset + count + 2 * step == Long.MIN_VALUE + 77 ? CELLS[9] : 0;
  }

  public static int checksum(byte[] data) {
    return data != null && sum(data) == 0x1badcafe ? CELLS[9] : 0;
  }

  public static int checksumSafely(byte[] data) {
    return data != null && data.length < 4 && sum(data) == 0x1badcafe ? CELLS[9] : 0;
  }

  public static void word(String text) {
    if (text != null && text.hashCode() == 3446812) throw new IllegalStateException("at " + text.length());
  }

  public static void wordSafely(String text) {
    if (text != null && text.length() < 2 && text.hashCode() == 3446812) throw new IllegalStateException();
  }

  public static int callback(java.util.function.IntSupplier source, Integer key) {
    if (source == null || key == null) return 0;
    int value = source.getAsInt();
    return (value ^ key) == 0x5a5a5a && value - key == 0x4a3a56 ? CELLS[9] : 0;
  }

  public static int callbackSafely(java.util.function.IntSupplier source, Integer key) {
    if (source == null || key == null) return 0;
    int value = source.getAsInt();
    return (value ^ key) == 0x5a5a5a && value - key == 0x4a3a57 ? CELLS[9] : 0;
  }

  public static int code(String text) {
    return text != null && text.length() == 11 && check(text) ? CELLS[9] : 0;
  }

  public static int codeSafely(String text) {
    return text != null && text.length() == 5 && check(text) ? CELLS[9] : 0;
  }

  private static boolean check(String text) {
    int sum = 0;
    for (int i = 0; i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) return false;
      sum = 7 * sum + digit;
    }
    return sum == 1987654321;
  }

  private static int sum(byte[] data) {
    int sum = 17;
    for (byte next : data) sum = (sum << 8 | sum >>> 24) ^ next & 0xff;
    return sum;
  }

  /** Only its setters lead to the state that fails. */
  public static final class Lock {
    private int left;
    private int right;

    public void setLeft(int value) { left = value * 7 + 3; }

    public void setRight(int value) { right = value ^ value >>> 5; }

    public int open() {
      return (left ^ right) == 0x3c3c3c && left + right == 0xbc3cbc ? CELLS[9] : 0;
    }

    public int openSafely() {
      return (left ^ right) == 0x3c3c3c && left + right == 0xbc3cbd ? CELLS[9] : 0;
    }
  }
}
