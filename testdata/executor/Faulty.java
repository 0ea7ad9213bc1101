import static org.sosy_lab.sv_benchmarks.Verifier.*;

/** Each nested class with a main method fails a check on some inputs, on every JVM. */
class Faulty {
  static class Arithmetic {
    public static void main(String[] args) {
      long wrapped = Integer.MIN_VALUE / -1 + (1L << 65) + (-8 >>> 28) + (byte) 200 + (char) -1;
      float rounded = 16777216f + nondetByte() * 0f + 1f;
      assert wrapped + (long) rounded + (int) Double.NaN != -2130640936L;
    }
  }

  static class LinearEquations {
    public static void main(String[] args) {
      int x = nondetInt();
      long y = nondetLong();
      if (7 * x + 3 == 864196 && y / 1000 - x == 987654321L) throw new IllegalStateException();
    }
  }

  static class ManyAssumptions {
    public static void main(String[] args) {
      int sum = 0;
      for (int i = 0; i < 12; i++) {
        int reading = nondetInt();
        assume(reading > 5000 && reading < 5010);
        sum += reading;
      }
      assert sum != 60100;
    }
  }

  static class FullQueue {
    public static void main(String[] args) {
      int[] slots = new int[40];
      int size = 0;
      while (nondetBoolean()) {
        if (nondetInt() == 3) slots[size++] = 1;
        else size = 0;
      }
    }
  }

  static class Password {
    public static void main(String[] args) {
      String text = nondetString();
      if (text.length() == 6 && text.charAt(0) == 'Q' && text.charAt(5) - text.charAt(0) == 0) {
        assert !text.contains("key");
      }
    }
  }

  static class Options {
    public static void main(String[] args) {
      if (args.length == 3 && args[1].startsWith("--size=")) {
        int[] cells = new int[Integer.parseInt(args[1].substring(7)) % 10];
      }
    }
  }

  static class NumberInText {
    public static void main(String[] args) {
      try {
        assert args.length != 1 || Long.parseLong(args[0]) * 3 + 7 != -370_361;
      } catch (NumberFormatException e) {
        return;
      }
    }
  }

  static class NestedSines {
    public static void main(String[] args) {
      double x = nondetDouble();
      double y = Math.pow(Math.sin(Math.cos(x)), 3.5);
      assert !(y > 0.25 && y < 0.2501);
    }
  }

  static class ExponentBits {
    public static void main(String[] args) {
      assert Double.doubleToRawLongBits(nondetDouble()) >>> 52 != 0x4A7;
    }
  }

  static class FloatBits {
    public static void main(String[] args) {
      assert Float.floatToRawIntBits(nondetFloat()) != 0x42F6E979;
    }
  }

  static class PrintedFloat {
    public static void main(String[] args) {
      assert !Float.toString(nondetFloat()).equals("8.123456E-12");
    }
  }

  static class SquareOfZero {
    public static void main(String[] args) {
      assert Math.pow(nondetDouble() * Math.sin(nondetDouble()), 2) != 0;
    }
  }

  static class UnknownMessage {
    public static void main(String[] args) {
      try {
        args[args.length] = "";
      } catch (RuntimeException e) {
        System.out.println("failed: " + e.getMessage());
      }
      assert nondetInt() != 4;
    }
  }

  static class EitherWay {
    public static void main(String[] args) {
      int divisor = Math.random() < 0.5 ? 0 : args.length;
      System.out.println(1 / divisor);
    }
  }

  static class Swallowed {
    public static void main(String[] args) {
      try {
        assert false;
      } catch (AssertionError e) {
        Math.random();
      }
    }
  }

  static class FailedInitializer {
    static class Broken {
      static int value = 1 / "".length();
    }

    public static void main(String[] args) {
      try {
        Broken.value++;
      } catch (ExceptionInInitializerError first) {
        try {
          Broken.value++;
        } catch (NoClassDefFoundError second) {
          assert false;
        }
      }
    }
  }

  static class CyclicInitializers {
    static class Base {
      static int seen = Derived.value + Derived.NAME.length();
    }

    static class Derived extends Base {
      static final String NAME = "ab";
      static int value = 5;
    }

    public static void main(String[] args) {
      assert Derived.value != 5 || Base.seen != 2;
    }
  }

  static class SparseArray {
    public static void main(String[] args) {
      int[] cells = new int[20_000_000];
      cells[19_999_999] = 7;
      cells[300] = 2;
      for (int i = 0; i < 300; i += 100) cells[i] = 1;
      cells[301] = 1;
      System.arraycopy(cells, 19_999_998, cells, 0, 2);
      assert cells[0] + cells[1] + cells[300] != 9;
    }
  }

  static class RefusedArray {
    public static void main(String[] args) {
      try {
        byte[] all = new byte[Integer.MAX_VALUE];
      } catch (OutOfMemoryError e) {
        throw new IllegalStateException();
      }
    }
  }

  static class Identities {
    public static void main(String[] args) {
      Integer small = 5, sameSmall = 5, large = 500, sameLarge = 500;
      String literal = "a";
      assert small != sameSmall || large == sameLarge || new String(literal) == literal;
    }
  }

  static class SharedPrefix {
    public static void main(String[] args) {
      String stem = nondetString().concat("ab");
      String first = stem.concat("c"), second = stem.concat("d");
      assert !(first + second + stem).equals("abcabdab");
    }
  }

  static class LongLoop {
    public static void main(String[] args) {
      int hash = 0;
      for (int i = 0; i < 200_000; i++) hash = hash * 31 + i;
      assert hash == 0;
    }
  }

  static class AfterLongPreparation {
    public static void main(String[] args) {
      String text = nondetString();
      int[] window = new int[1000];
      for (int i = 0; i < 5000; i++) {
        System.arraycopy(window, 0, window, 1, i % 100);
        window[0] = i;
      }
      assert window[7] != 4992 || !text.endsWith("!!");
    }
  }

  static class OnlyWithoutAssertions {
    public static void main(String[] args) {
      int count = 0;
      assert ++count > 0;
      System.out.println(1 / count);
    }
  }
}
