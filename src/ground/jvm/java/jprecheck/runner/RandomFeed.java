package jprecheck.runner;

import java.util.SplittableRandom;

/** Seeded values that favour small numbers, boundaries and neighbours of the previous value. */
final class RandomFeed implements Feed {
  private static final int DRAW_LIMIT = 2000;
  private static final long[] INTEGER_EDGES = {
    0, 10, 16, 32, 64, 100, 128, -128, 256, 1000, 1024, 32768, 46341, 65536, 1 << 30, 1L << 31,
    -(1L << 31), 1L << 32
  };
  private static final double[] FLOAT_EDGES = {
    0, 0.1, 0.5, 1, 2, Math.PI, 1e-10, 1e10, 0x1p24, 0x1p31, 0x1p53, 0x1p63, Float.MIN_VALUE,
    Float.MAX_VALUE, Double.MIN_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NaN
  };
  private static final String[] WORDS = {
    "", " ", "0", "1", "-1", "1.5", "2147483648", "true", "a", "abc", "A b", "-", "--x", "k=v",
    "a,b", "<b>", "fixed"
  };
  private static final String LETTERS = "abzAZ019 ,.=-+:/\\\"<>%\n\0\u00df\u0130\ud83d\ude00";

  private final SplittableRandom random;
  // Each run has its own bias, or a run that draws many values would never draw only tame ones.
  private final int wildPercent;
  private final int truePercent;
  private final int smallBound;
  private long previousInteger;
  private String previousString = "";

  RandomFeed(long seed) {
    random = new SplittableRandom(seed);
    wildPercent = oneOf(0, 10, 30, 70);
    truePercent = oneOf(20, 50, 50, 90);
    smallBound = oneOf(3, 8, 8, 24, 130);
  }

  @Override
  public String[] args() {
    String[] args = new String[random.nextInt(4)];
    for (int i = 0; i < args.length; i++) {
      args[i] = nextString();
    }
    return args;
  }

  @Override
  public int drawLimit() {
    return DRAW_LIMIT;
  }

  @Override
  public boolean nextBoolean() {
    return chance(truePercent);
  }

  @Override
  public long nextInteger(long min, long max) {
    if (chance(wildPercent)) {
      previousInteger = wildInteger(min, max);
    } else if (chance(12)) {
      previousInteger += random.nextInt(-1, 2);
    } else {
      previousInteger = random.nextInt(chance(20) ? -smallBound : 0, smallBound + 1);
    }
    return previousInteger;
  }

  private long wildInteger(long min, long max) {
    switch (random.nextInt(4)) {
      case 0:
        return min + random.nextInt(2);
      case 1:
        return max - random.nextInt(2);
      case 2:
        return INTEGER_EDGES[random.nextInt(INTEGER_EDGES.length)] + random.nextInt(-1, 2);
      default:
        return random.nextLong() >> random.nextInt(64);
    }
  }

  @Override
  public double nextDouble() {
    double sign = chance(30) ? -1 : 1;
    if (!chance(wildPercent)) {
      return sign * (chance(50) ? random.nextInt(2 * smallBound) / 2.0 : random.nextDouble(smallBound));
    }
    if (chance(60)) {
      return sign * FLOAT_EDGES[random.nextInt(FLOAT_EDGES.length)];
    }
    return sign * Math.scalb(random.nextDouble(), random.nextInt(-70, 70));
  }

  @Override
  public String nextString() {
    if (chance(40)) {
      previousString = WORDS[random.nextInt(WORDS.length)];
    } else if (chance(80)) {
      StringBuilder text = new StringBuilder();
      for (int left = random.nextInt(smallBound + 1); left > 0; left--) {
        text.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
      }
      previousString = text.toString();
    }
    return new String(previousString);
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  private int oneOf(int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
