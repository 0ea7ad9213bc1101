package jprecheck.runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Gives a run the values of its clocks and unseeded generators, and real ones once they are used up.
 *
 * <p>The classes that have such values are changed to call this one. No instruction moves.
 */
public final class Choices {
  private static final List<String> REDIRECTED =
      Arrays.asList(
          "java/lang/System.currentTimeMillis()J", "java/lang/System.nanoTime()J", "java/lang/Math.random()D");

  private static final List<String> CONSTRUCTED =
      Arrays.asList("java/util/Random", "java/util/Date", "java/util/GregorianCalendar");

  /** By the class that asks, and then by the method that it calls. */
  private static volatile Map<String, Map<String, Queue<String>>> given = new HashMap<>();

  /** The texts come in threes: class, method and value. */
  static void give(String[] texts) {
    Map<String, Map<String, Queue<String>>> values = new HashMap<>();
    for (int at = 0; at < texts.length; at += 3) {
      values.putIfAbsent(texts[at], new HashMap<>());
      values.get(texts[at]).putIfAbsent(texts[at + 1], new ConcurrentLinkedQueue<>());
      values.get(texts[at]).get(texts[at + 1]).add(texts[at + 2]);
    }
    given = values;
  }

  static boolean concern(String className) {
    return given.containsKey(className);
  }

  private static String next(String source) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!frame.getClassName().startsWith("jprecheck.runner.")) {
        Map<String, Queue<String>> values = given.get(frame.getClassName());
        return values != null && values.containsKey(source) ? values.get(source).poll() : null;
      }
    }
    return null;
  }

  public static long currentTimeMillis() {
    String value = next("System.currentTimeMillis");
    return value == null ? System.currentTimeMillis() : Long.parseLong(value);
  }

  public static long nanoTime() {
    String value = next("System.nanoTime");
    return value == null ? System.nanoTime() : Long.parseLong(value);
  }

  public static double random() {
    String value = next("Math.random");
    return value == null ? Math.random() : Double.parseDouble(value);
  }

  public static Date newDate() {
    return new Date(currentTimeMillis());
  }

  public static GregorianCalendar newGregorianCalendar() {
    GregorianCalendar calendar = new GregorianCalendar();
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static Random newRandom() {
    return new Unseeded();
  }

  @SuppressWarnings("serial")
  private static final class Unseeded extends Random {
    /** The constructor of Random sets a seed before this is assigned. */
    private boolean isUnseeded = true;

    private String take(String method) {
      return isUnseeded ? Choices.next("Random." + method) : null;
    }

    @Override
    public void setSeed(long seed) {
      isUnseeded = false;
      super.setSeed(seed);
    }

    @Override
    public boolean nextBoolean() {
      String value = take("nextBoolean");
      return value == null ? super.nextBoolean() : Boolean.parseBoolean(value);
    }

    @Override
    public int nextInt() {
      String value = take("nextInt");
      return value == null ? super.nextInt() : Integer.parseInt(value);
    }

    @Override
    public int nextInt(int bound) {
      String value = bound > 0 ? take("nextInt") : null;
      return value == null ? super.nextInt(bound) : Integer.parseInt(value);
    }

    /** It overrides from JDK 17 on. */
    public int nextInt(int low, int bound) {
      String value = low < bound ? take("nextInt") : null;
      return value == null ? ints(1, low, bound).sum() : Integer.parseInt(value);
    }

    @Override
    public long nextLong() {
      String value = take("nextLong");
      return value == null ? super.nextLong() : Long.parseLong(value);
    }

    @Override
    public float nextFloat() {
      return (float) fraction("nextFloat", super.nextFloat());
    }

    @Override
    public double nextDouble() {
      return fraction("nextDouble", super.nextDouble());
    }

    private double fraction(String method, double real) {
      String value = take(method);
      return value == null ? real : Double.parseDouble(value);
    }
  }

  /** Makes a class file call this class and {@link Clocks} for clocks, {@code Math.random} and {@code new Random()}. */
  static byte[] redirect(byte[] file) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(file);
    int count = in.getChar(8);
    int[] starts = ClassEditor.constantStarts(file);
    ByteArrayOutputStream added = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(added);
    // The index of the next constant to be added.
    int next = count;
    for (int index = 1; index < count; index++) {
      if (starts[index] == 0 || file[starts[index]] != 10) {
        continue;
      }
      int owner = in.getChar(starts[index] + 1);
      int member = starts[in.getChar(starts[index] + 3)];
      String ownerName = text(in, starts, starts[owner] + 1);
      String name = text(in, starts, member + 1);
      String descriptor = text(in, starts, member + 3);
      boolean isCreation = CONSTRUCTED.contains(ownerName) && (name + descriptor).equals("<init>()V");
      String standIn = isCreation || REDIRECTED.contains(ownerName + "." + name + descriptor)
          ? "jprecheck/runner/Choices"
          : Clocks.standIn(ownerName, name, descriptor);
      if (standIn == null) {
        continue;
      }
      writeText(out, standIn);
      ClassEditor.writeTagged(out, 7, next);
      next += 2;
      if (!isCreation) {
        in.putChar(starts[index] + 1, (char) (next - 1));
        continue;
      }
      writeText(out, ownerName.replace("java/util/", "new"));
      writeText(out, "()L" + ownerName + ";");
      ClassEditor.writeTagged(out, 12, next, next + 1);
      ClassEditor.writeTagged(out, 10, next - 1, next + 2);
      next += 4;
      for (int at = starts[count]; at + 7 <= file.length; at++) {
        // `new`, `dup` and `invokespecial` become `invokestatic` and four times `nop`.
        if (file[at] == (byte) 0xbb && in.getChar(at + 1) == owner && in.getInt(at + 3) == (0x59b7 << 16 | index)) {
          in.put(at, (byte) 0xb8).putChar(at + 1, (char) (next - 1)).putInt(at + 3, 0);
        }
      }
    }
    in.putChar(8, (char) next);
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    whole.write(file, 0, starts[count]);
    added.writeTo(whole);
    whole.write(file, starts[count], file.length - starts[count]);
    return whole.toByteArray();
  }

  private static void writeText(DataOutputStream out, String text) throws IOException {
    out.writeByte(1);
    out.writeUTF(text);
  }

  /** The Utf8 constant whose index stands at this place. */
  private static String text(ByteBuffer in, int[] starts, int place) {
    int start = starts[in.getChar(place)];
    return new String(in.array(), start + 3, in.getChar(start + 1), StandardCharsets.UTF_8);
  }
}
