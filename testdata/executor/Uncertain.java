import static org.sosy_lab.sv_benchmarks.Verifier.*;

/** No inputs make the main method of a nested class fail a check on every JVM. */
class Uncertain {
  static class Chance {
    public static void main(String[] args) {
      assert Math.random() < 0.5;
    }
  }

  static class OtherChance {
    public static void main(String[] args) {
      assert Math.random() >= 0.5;
    }
  }

  static class ExitByChance {
    public static void main(String[] args) {
      if (Math.random() < 0.5) System.exit(0);
      assert false;
    }
  }

  static class DrawByChance {
    public static void main(String[] args) {
      if (Math.random() < 0.5) nondetString();
      assert nondetInt() != 4;
    }
  }

  static class LastBit {
    public static void main(String[] args) {
      assert Math.exp(1) != 2.718281828459045;
    }
  }

  static class Message {
    public static void main(String[] args) {
      try {
        args[args.length] = "";
      } catch (RuntimeException e) {
        assert e.getMessage() != null;
      }
    }
  }

  static class ComputedIdentity {
    public static void main(String[] args) {
      assert "ab".substring(0) == "ab";
    }
  }

  static class DeepRecursion {
    static int depth(int left) {
      return left == 0 ? 0 : 1 + depth(left - 1);
    }

    public static void main(String[] args) {
      assert depth(50_000) == 0;
    }
  }

  static class HugeArray {
    public static void main(String[] args) {
      assert new long[1 << 30].length == 0;
    }
  }

  static class DoublingString {
    public static void main(String[] args) {
      String text = "x";
      for (int i = 0; i < 30; i++) text += text;
      assert false;
    }
  }

  static class NativeCall {
    static native void act();

    public static void main(String[] args) {
      act();
      assert false;
    }
  }

  static class MessageThrowsFirst {
    public static void main(String[] args) {
      try {
        assert false : args[args.length];
      } catch (RuntimeException e) {
        return;
      }
    }
  }

  static class Endless {
    public static void main(String[] args) {
      while (args != null) {}
      assert false;
    }
  }
}
