/** Compiled for Java 1.4, in which `finally` is a subroutine and there is no stack map. */
class Shapes {
  long total;

  public static void main(String[] args) {}

  int nested(int[] values, Object lock) {
    for (int i = 0; i < values.length; i++) {
      try {
        try {
          if (values[i] < 0) continue;
          if (values[i] == 0) return i;
        } finally {
          try {
            total /= values[i];
          } catch (ArithmeticException e) {
            break;
          } finally {
            total++;
          }
        }
      } finally {
        synchronized (lock) {
          if (total > 9) continue;
        }
      }
    }
    return -1;
  }

  Throwable joined(boolean first, double scale) {
    Exception[] all = first ? (Exception[]) new RuntimeException[1] : new InterruptedException[2];
    try {
      return scale > 1 ? new IllegalStateException(first ? "first" : null) : all[0];
    } finally {
      total += (long) scale;
    }
  }
}
