package sums;

/** Loops that advance several indices at once, and callees that are proven by themselves. */
public class Sums {
  //= free
  public static void fills(byte[] all, int at, int count) {
    if (all == null || at < 0 || at >= all.length) return;
    count = Math.min(count, all.length - at);
    for (int i = 0; i < count; i++, at++) all[at] = 1;
  }

  //! Sums.fillsOneMore(new byte[3], 0, 9);
  public static void fillsOneMore(byte[] all, int at, int count) {
    if (all == null || at < 0 || at >= all.length) return;
    count = Math.min(count, all.length - at);
    for (int i = 0; i <= count; i++, at++) all[at] = 1;
  }

  //! Sums.fillsWrapped(new byte[9], 5, Integer.MAX_VALUE);
  public static void fillsWrapped(byte[] all, int at, int count) {
    if (all == null || at < 0 || count < 0 || at + count > all.length) return;
    while (count-- > 0) all[at++] = 1;
  }

  //= free
  public static int countsPoints(String text) {
    int sum = 0;
    for (int at = 0; text != null && at < text.length(); ) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      sum += point;
    }
    return sum;
  }

  //! Sums.leaps("ab");
  public static int leaps(String text) {
    int sum = 0;
    for (int at = 1; text != null && at < text.length(); at += Integer.MAX_VALUE) sum += text.charAt(at);
    return sum;
  }

  //= free
  public static int masks(byte index) {
    int[] all = new int[100];
    return (index & 0xFF) < all.length ? all[index] : 0;
  }

  //! Sums.masksMore((byte) -100);
  public static int masksMore(byte index) {
    int[] all = new int[200];
    return (index & 0xFF) < all.length ? all[index] : 0;
  }

  //! Sums.masksShort((short) 256);
  public static int masksShort(short index) {
    int[] all = new int[100];
    return (index & 0xFF) < all.length ? all[index] : 0;
  }

  //= free
  public static void rotates(byte[] all, int by) {
    if (all == null) return;
    for (int start = 0, left = all.length; left > 1 && by > 0; ) {
      int rest = left - by;
      if (by > rest) {
        swaps(all, start, start + left - rest, rest);
        left = by;
        by -= rest;
      } else {
        swaps(all, start, start + rest, by);
        start += by;
        left = rest;
      }
    }
  }

  //! Sums.rotatesAndPeeks(new byte[4], 3);
  public static void rotatesAndPeeks(byte[] all, int by) {
    rotates(all, by);
    for (int i = 0; all != null && i < by; i++) swapsUnchecked(all, i, i + by);
  }

  private static void swaps(byte[] all, int left, int right, int count) {
    if (all == null || left < 0 || right < 0 || left >= all.length || right >= all.length) return;
    count = Math.min(Math.min(count, all.length - left), all.length - right);
    for (int i = 0; i < count; i++, left++, right++) all[left] = all[right];
  }

  private static void swapsUnchecked(byte[] all, int left, int right) {
    for (int i = 0; i < 1; i++) all[left] = all[Math.abs(right)];
  }
}
