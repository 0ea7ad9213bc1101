package model.jprecheck;

import java.io.IOException;

/**
 * What a program reads from its surroundings, as inputs for the search. Only the executor runs this;
 * proofs use the models, which allow every value.
 *
 * <p>Each nested class speaks for the JDK class of its name. A receiver is the first parameter.
 *
 * <ul>
 *   <li>A method with the name and types of a JDK method runs in place of it when the program calls it.
 *   <li>{@code init} runs before the constructor with its parameters, and {@code before_NAME} before
 *       that method, whoever calls them.
 *   <li>{@code other} runs before every other call of an instance method.
 * </ul>
 *
 * <p>None of them runs for a call from the JDK class itself or from here.
 */
final class Given {
  /** What is known about objects and names, newest first. */
  static Given notes;

  final Object key;
  final Object value;
  final Given older;

  Given(Object key, Object value) {
    this.key = key;
    this.value = value;
    older = notes;
    notes = this;
  }

  static Object noteOn(Object key) {
    Given note = notes;
    while (note != null && note.key != key) note = note.older;
    return note == null ? null : note.value;
  }

  static boolean isGiven(Object object) { return noteOn(object) != null; }

  static GivenText textOf(Object reader) { return ((GivenText) noteOn(reader)).readBy(reader); }

  static void wrap(Object reader, Object source) {
    if (isGiven(source)) new Given(reader, noteOn(source));
  }

  static boolean closes(Object reader) {
    if (isGiven(reader)) ((GivenText) noteOn(reader)).close();
    return isGiven(reader);
  }

  static void useInexactly(Object stream) {
    if (isGiven(stream)) GivenInput.unknown("a model does not follow this use of a stream");
  }

  static void decode(Object reader, Object source, String charset) {
    boolean keepsAscii =
        "UTF-8".equalsIgnoreCase(charset) || "US-ASCII".equals(charset) || "ISO-8859-1".equals(charset);
    if (!keepsAscii) useInexactly(source);
    wrap(reader, source);
  }

  static void open(Object stream, Object name) {
    GivenInput.unknown("the program opens a file");
    new Given(stream, new GivenText(false, (String) name));
  }

  /** The value of a variable or property, which stays the same throughout the run. */
  static String setting(String name, boolean isProperty) {
    String key = Model.concat(isProperty ? "-D" : "$", name);
    for (Given note = notes; note != null; note = note.older) {
      if (note.key instanceof String && key.equals(note.key)) return (String) note.value;
    }
    String value = GivenInput.truth() ? GivenInput.line() : null;
    if (isProperty) GivenInput.property(name, value);
    else GivenInput.environment(name, value);
    return (String) new Given(key, value).value;
  }

  /** Whether a user may set this name to anything, or leave it out, without upsetting the JVM. */
  static boolean isFree(String name, String reservedPrefixes) {
    if (name == null || !name.matches("[A-Za-z][A-Za-z0-9_.-]*")) return false;
    for (String prefix : reservedPrefixes.split(" ")) {
      if (name.startsWith(prefix)) return false;
    }
    return true;
  }

  static final class System {
    static final long LAST_MILLISECOND = WallClock.LAST_MILLISECOND;

    // Neither clock runs backwards.
    static long millis;
    static long nanos;
    static boolean changesProperties;

    static long currentTimeMillis() {
      millis = java.lang.Math.min(millis + GivenInput.below(LAST_MILLISECOND), LAST_MILLISECOND);
      GivenInput.choice("System.currentTimeMillis", millis);
      return millis;
    }

    static long nanoTime() {
      nanos += GivenInput.below(1L << 50);
      GivenInput.choice("System.nanoTime", nanos);
      return nanos;
    }

    static String getenv(String name) {
      boolean isFree = isFree(name, "JAVA_ JDK_ LD_ DYLD_ LC_ LANG MALLOC_ GLIBC_");
      return isFree && !name.endsWith("PATH") ? setting(name, false) : java.lang.System.getenv(name);
    }

    static String getProperty(String key) { return getProperty(key, null); }

    static String getProperty(String key, String fallback) {
      String reserved =
          "java. javax. jdk. sun. com.sun. awt. apple. os. user. file. line. path. native. std"
              + " ftp. http. https. socks gopher";
      if (changesProperties || !isFree(key, reserved)) return java.lang.System.getProperty(key, fallback);
      String value = setting(key, true);
      return value == null ? fallback : value;
    }

    static void before_setProperty(String key, String value) { changesProperties = true; }
    static void before_clearProperty(String key) { changesProperties = true; }
    static void before_setProperties(java.util.Properties all) { changesProperties = true; }
    static void before_getProperties() { changesProperties = true; }
  }

  static final class Logs {
    static void before_start() { model.java.util.logging.Logs.useDefaults(); }
  }

  static final class Thread {
    static void before_sleep(long milliseconds) {
      long slept = java.lang.Math.max(0, java.lang.Math.min(milliseconds, 1L << 30));
      System.millis += slept;
      System.nanos += slept * 1_000_000;
    }
  }

  static final class Math {
    static double random() {
      double value = GivenInput.fraction(53);
      GivenInput.choice("Math.random", value);
      return value;
    }
  }

  static final class Random {
    static void init(java.util.Random random) {
      if (random.getClass() == java.util.Random.class) new Given(random, random);
    }

    static void before_setSeed(java.util.Random random, long seed) { new Given(random, null); }

    //# for $type $T $value:
    //#   boolean Boolean GivenInput.truth(), int Int GivenInput.anInt(), long Long GivenInput.aLong()
    //#   float Float GivenInput.fraction(24), double Double GivenInput.fraction(53)
    static $type next$T(java.util.Random random) {
      if (!isGiven(random)) return random.next$T();
      $type value = ($type) $value;
      GivenInput.choice("Random.next$T", value);
      return value;
    }
    //# end

    static int nextInt(java.util.Random random, int bound) {
      return bound > 0 && isGiven(random) ? nextInt(random, 0, bound) : random.nextInt(bound);
    }

    static int nextInt(java.util.Random random, int low, int bound) {
      if (low >= bound || !isGiven(random)) return random.nextInt(low, bound);
      int value = (int) (low + GivenInput.below((long) bound - low));
      GivenInput.choice("Random.nextInt", value);
      return value;
    }
  }

  //# include GivenTime

  //# for $Class:
  //#   LocalDate, LocalTime, LocalDateTime, OffsetTime, OffsetDateTime, ZonedDateTime, Year, YearMonth, MonthDay
  static final class $Class {
    static java.time.$Class now() { return now(java.time.ZoneId.systemDefault()); }
    static java.time.$Class now(java.time.ZoneId zone) { return java.time.$Class.now(Defaults.clock(zone)); }
  }

  //# end
  static final class File {
    static void init(java.io.File file, String path) { new Given(file, path); }
    static void before_toPath(java.io.File file) { Files.name = noteOn(file); }

    //# for $Result $name: String[] list, java.io.File[] listFiles
    static $Result $name(java.io.File folder) {
      GivenInput.unknown("the program lists a folder");
      return GivenInput.truth() ? folder.$name() : null;
    }
    //# end
  }

  //# for $Class $Receiver: Class java.lang.Class<?>, ClassLoader java.lang.ClassLoader
  static final class $Class {
    static java.io.InputStream getResourceAsStream($Receiver owner, String name) {
      return getResource(owner, name) == null ? null : (java.io.InputStream) (Object) new model.java.io.StoredInput();
    }

    static java.net.URL getResource($Receiver owner, String name) {
      Fail.ifNull(name);
      GivenInput.unknown("the program looks for a resource");
      return GivenInput.truth() ? owner.getResource(name) : null;
    }
  }

  //# end
  /** The search adds a line to a file of properties when the program first asks for its key. */
  static final class Properties {
    //# for $Source: java.io.InputStream, java.io.Reader
    static void load(java.util.Properties all, $Source source) throws IOException {
      if (source == null || !isGiven(source)) {
        all.load(source);
        return;
      }
      GivenInput.unknown("the program loads properties");
      wrap(all, source);
    }
    //# end

    static String getProperty(java.util.Properties all, String key) { return getProperty(all, key, null); }

    static String getProperty(java.util.Properties all, String key, String fallback) {
      if (isGiven(all) && isFree(key, "#")) ((GivenText) noteOn(all)).offerProperty(all, key);
      return all.getProperty(key, fallback);
    }
  }

  //# for $Class $method: Path of, Paths get
  static final class $Class {
    static void before_$method(String first, String[] more) {
      Files.name = more != null && more.length == 0 ? first : null;
    }
  }

  //# end
  static final class Files {
    /** That of the latest path. It is most likely the one that is read, and a candidate may guess. */
    static Object name;

    static java.io.BufferedReader newBufferedReader(java.nio.file.Path path) {
      java.io.BufferedReader reader = new java.io.BufferedReader(new java.io.StringReader(""));
      open(reader, name);
      return reader;
    }

    static java.io.InputStream newInputStream(java.nio.file.Path path, java.nio.file.OpenOption[] options) {
      Object stream = new model.java.io.StoredInput();
      open(stream, name);
      return (java.io.InputStream) stream;
    }

    static java.util.List<String> readAllLines(java.nio.file.Path path) {
      return textOf(newBufferedReader(path)).readLines();
    }

    static java.util.stream.Stream<String> lines(java.nio.file.Path path) { return readAllLines(path).stream(); }

    static String readString(java.nio.file.Path path) {
      String all = "";
      for (String line : readAllLines(path)) all = Model.concat(Model.concat(all, line), "\n");
      return all;
    }

    //# for $type $name: java.io.BufferedReader newBufferedReader, java.util.List<String> readAllLines
    //#   java.util.stream.Stream<String> lines, String readString
    static $type $name(java.nio.file.Path path, java.nio.charset.Charset charset) { return $name(path); }
    //# end
  }

  static final class OutsideInput {
    static void init(model.java.io.OutsideInput stream) {
      GivenInput.unknown("the program reads from the network");
      new Given(stream, new GivenText(false, null));
    }

    static int read(model.java.io.OutsideInput stream) { return textOf(stream).read(); }
  }

  static final class Socket {
    static void before_getInputStream(java.net.Socket socket) { init(socket, null, 0); }

    static void init(java.net.Socket socket, String host, int port) {
      GivenInput.unknown("the program opens a socket");
      GivenInput.file(null, "");
    }
  }

  static final class FileInputStream {
    static void init(java.io.FileInputStream stream, String name) { open(stream, name); }
    static void init(java.io.FileInputStream stream, java.io.File file) { open(stream, noteOn(file)); }
    static int read(java.io.FileInputStream stream) throws IOException {
      return isGiven(stream) ? textOf(stream).read() : stream.read();
    }
  }

  static final class BufferedInputStream {
    /** Standard input. */
    static void init(java.io.BufferedInputStream stream) { new Given(stream, new GivenText(true, null)); }

    static void init(java.io.BufferedInputStream stream, java.io.InputStream source) { wrap(stream, source); }

    static int read(java.io.BufferedInputStream stream) throws IOException {
      return isGiven(stream) ? textOf(stream).read() : stream.read();
    }

    static void other(Object stream) { useInexactly(stream); }
  }

  static final class InputStreamReader {
    static void init(java.io.InputStreamReader reader, java.io.InputStream source) { wrap(reader, source); }

    static void init(java.io.InputStreamReader reader, java.io.InputStream source, String charset) {
      decode(reader, source, charset);
    }

    static void init(
        java.io.InputStreamReader reader, java.io.InputStream source, java.nio.charset.Charset charset) {
      if (charset != null && isGiven(source)) decode(reader, source, charset.name());
    }

    static int read(java.io.InputStreamReader reader) throws IOException {
      return isGiven(reader) ? textOf(reader).read() : reader.read();
    }

    static void close(java.io.InputStreamReader reader) throws IOException {
      if (!closes(reader)) reader.close();
    }

    static void other(Object reader) { useInexactly(reader); }
  }

  static final class BufferedReader {
    static void init(java.io.BufferedReader reader, java.io.Reader source) { wrap(reader, source); }
    static void init(java.io.BufferedReader reader, java.io.Reader source, int size) { wrap(reader, source); }

    //# for $type $name: int read, String readLine
    static $type $name(java.io.BufferedReader reader) throws IOException {
      return isGiven(reader) ? textOf(reader).$name() : reader.$name();
    }
    //# end

    static java.util.stream.Stream<String> lines(java.io.BufferedReader reader) {
      if (!isGiven(reader)) return reader.lines();
      GivenText text = textOf(reader);
      return model.java.util.stream.OutsideStream.of(text::readLine, false);
    }

    static void close(java.io.BufferedReader reader) throws IOException {
      if (!closes(reader)) reader.close();
    }

    static void other(Object reader) { useInexactly(reader); }
  }

  static final class Scanner {
    static void init(java.util.Scanner scanner, java.io.InputStream source) { wrap(scanner, source); }
    static void init(java.util.Scanner scanner, java.io.File file) { open(scanner, noteOn(file)); }
    static void init(java.util.Scanner scanner, Readable source) { wrap(scanner, source); }

    //# for $Charset $name: String charset, java.nio.charset.Charset charset.name()
    static void init(java.util.Scanner scanner, java.io.InputStream source, $Charset charset) {
      if (charset != null && isGiven(source)) decode(scanner, source, $name);
    }
    //# end

    static boolean hasNextLine(java.util.Scanner scanner) {
      return isGiven(scanner) ? textOf(scanner).reaches(0, false) : scanner.hasNextLine();
    }

    static String nextLine(java.util.Scanner scanner) {
      return isGiven(scanner) ? present(textOf(scanner).readLine()) : scanner.nextLine();
    }

    static boolean hasNext(java.util.Scanner scanner) {
      return isGiven(scanner) ? textOf(scanner).word(false, false) != null : scanner.hasNext();
    }

    static String next(java.util.Scanner scanner) {
      if (!isGiven(scanner)) return scanner.next();
      return textOf(scanner).take(present(textOf(scanner).word(false, true)).length());
    }

    //# for $type $T $max $floats: int Int Integer.MAX_VALUE false, long Long 1L<<62 false
    //#   double Double 1L<<62 true
    static boolean hasNext$T(java.util.Scanner scanner) {
      if (!isGiven(scanner)) return scanner.hasNext$T();
      return GivenText.isNumber(textOf(scanner).word(true, false), $max, $floats);
    }

    static $type next$T(java.util.Scanner scanner) {
      if (!isGiven(scanner)) return scanner.next$T();
      String word = present(textOf(scanner).word(true, true));
      if (!GivenText.isNumber(word, $max, $floats)) {
        throw (RuntimeException) Fail.vague(new java.util.InputMismatchException());
      }
      return $floats ? ($type) Double.parseDouble(next(scanner)) : ($type) Long.parseLong(next(scanner));
    }
    //# end

    static void close(java.util.Scanner scanner) {
      if (!closes(scanner)) scanner.close();
    }

    static void other(Object scanner) { useInexactly(scanner); }

    static String present(String text) {
      if (text == null) throw Fail.noElement();
      return text;
    }
  }
}
