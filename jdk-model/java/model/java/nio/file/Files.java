package model.java.nio.file;

import java.nio.charset.Charset;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import model.java.io.BufferedReader;
import model.java.io.BufferedWriter;
import model.java.io.InputStream;
import model.java.io.InputStreamReader;
import model.java.io.OutputStream;
import model.java.io.OutputStreamWriter;
import model.java.io.OutsideOutput;
import model.java.io.Streams;
import model.java.nio.charset.KnownCharset;
import model.java.nio.file.attribute.BasicFileAttributes;
import model.java.nio.file.attribute.FileTime;
import model.java.nio.file.attribute.SomeAttributes;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Text;

/** Any answer may come from the file system, and any call may fail. */
public final class Files {
  private Files() {}

  private static void use(Path path) throws java.io.IOException {
    LocalPath.of(path);
    Fail.maybeIo();
  }

  //# for $name: exists, notExists, isDirectory
  public static boolean $name(Path path, LinkOption[] options) {
    Options.links(options);
    return isReadable(path);
  }
  //# end

  /** A root is a folder. */
  public static boolean isRegularFile(Path path, LinkOption[] options) {
    Options.links(options);
    return LocalPath.of(path).names > 0 && Model.anyBoolean();
  }

  //# for $name: isReadable, isWritable, isExecutable, isSymbolicLink
  public static boolean $name(Path path) {
    LocalPath.of(path);
    return Model.anyBoolean();
  }
  //# end

  public static boolean isHidden(Path path) throws java.io.IOException {
    if (LocalPath.of(path).isEmpty && Model.jdkAtMost(16) && Model.anyBoolean()) throw Fail.arrayIndex();
    return deleteIfExists(path);
  }

  public static boolean isSameFile(Path first, Path second) throws java.io.IOException {
    LocalPath.of(second);
    return deleteIfExists(first);
  }

  public static long size(Path path) throws java.io.IOException {
    use(path);
    return Model.anyLong() >>> 1;
  }

  public static FileTime getLastModifiedTime(Path path, LinkOption[] options) throws java.io.IOException {
    return readAttributes(path, BasicFileAttributes.class, options).lastModifiedTime();
  }

  public static Path setLastModifiedTime(Path path, FileTime time) throws java.io.IOException {
    if (time == null) Model.open("only some JDKs refuse null as a time");
    use(path);
    return path;
  }

  public static BasicFileAttributes readAttributes(Path path, Class<?> type, LinkOption[] options)
      throws java.io.IOException {
    if (type != BasicFileAttributes.class) Model.open("only the basic attributes of a file are modelled");
    Options.links(options);
    use(path);
    return new SomeAttributes(LocalPath.of(path).names > 0);
  }

  public static Path readSymbolicLink(Path path) throws java.io.IOException {
    use(path);
    return LocalPath.anyOrEmpty();
  }

  public static void delete(Path path) throws java.io.IOException { use(path); }

  public static boolean deleteIfExists(Path path) throws java.io.IOException {
    use(path);
    return Model.anyBoolean();
  }

  public static Path createFile(Path path, FileAttribute<?>[] attributes) throws java.io.IOException {
    Options.creating(path);
    return createDirectory(path, attributes);
  }

  public static Path createDirectory(Path path, FileAttribute<?>[] attributes) throws java.io.IOException {
    Options.attributes(attributes);
    use(path);
    return path;
  }

  /** Older JDKs may return the absolute path. */
  public static Path createDirectories(Path path, FileAttribute<?>[] attributes) throws java.io.IOException {
    createDirectory(path, attributes);
    return Model.anyBoolean() ? path : LocalPath.of(path).toAbsolutePath();
  }

  public static Path createTempFile(String prefix, String suffix, FileAttribute<?>[] attributes)
      throws java.io.IOException {
    return createTempFile(LocalPath.any(), prefix, suffix, attributes);
  }

  public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>[] attributes)
      throws java.io.IOException {
    LocalPath parent = LocalPath.of(folder);
    if (!(isAffix(prefix) && isAffix(suffix)) && Model.anyBoolean()) {
      if (Model.anyBoolean()) throw Model.anyBoolean() ? Fail.argument() : Names.invalid();
      parent = LocalPath.any();
    }
    createDirectory(parent, attributes);
    return parent.inside();
  }

  private static boolean isAffix(String text) { return text == null || text.isEmpty() || Names.isOneName(text); }

  public static Path createTempDirectory(String prefix, FileAttribute<?>[] attributes) throws java.io.IOException {
    return createTempFile(prefix, null, attributes);
  }

  public static Path createTempDirectory(Path folder, String prefix, FileAttribute<?>[] attributes)
      throws java.io.IOException {
    return createTempFile(folder, prefix, null, attributes);
  }

  public static Path copy(Path source, Path target, CopyOption[] options) throws java.io.IOException {
    return transfer(source, target, options, StandardCopyOption.ATOMIC_MOVE);
  }

  public static Path move(Path source, Path target, CopyOption[] options) throws java.io.IOException {
    return transfer(source, target, options, StandardCopyOption.COPY_ATTRIBUTES);
  }

  private static Path transfer(Path source, Path target, CopyOption[] options, CopyOption refused)
      throws java.io.IOException {
    LocalPath.of(source);
    LocalPath.of(target);
    Options.copying(options, refused);
    use(source);
    return target;
  }

  public static long copy(InputStream source, Path target, CopyOption[] options) throws java.io.IOException {
    Fail.ifNull(source);
    for (CopyOption option : options) {
      Fail.ifNull(option);
      if (option != StandardCopyOption.REPLACE_EXISTING) Model.open("a stream is copied with another option");
    }
    Options.creating(target);
    use(target);
    return Streams.transfer(source, new OutsideOutput());
  }

  public static long copy(Path source, OutputStream target) throws java.io.IOException {
    Fail.ifNull(target);
    return Streams.transfer(newInputStream(source, new OpenOption[0]), target);
  }

  public static InputStream newInputStream(Path path, OpenOption[] options) throws java.io.IOException {
    LocalPath.of(path);
    Options.reading(options);
    use(path);
    return new model.java.io.StoredInput();
  }

  public static OutputStream newOutputStream(Path path, OpenOption[] options) throws java.io.IOException {
    LocalPath.of(path);
    Options.writing(path, options);
    use(path);
    return new OutsideOutput();
  }

  public static BufferedReader newBufferedReader(Path path, Charset charset) throws java.io.IOException {
    Fail.ifNull(charset);
    return newBufferedReader(path);
  }

  public static BufferedReader newBufferedReader(Path path) throws java.io.IOException {
    use(path);
    return new BufferedReader(new InputStreamReader(new model.java.io.StoredInput()));
  }

  public static BufferedWriter newBufferedWriter(Path path, OpenOption[] options) throws java.io.IOException {
    return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options)));
  }

  public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption[] options)
      throws java.io.IOException {
    KnownCharset.requireEncoder(charset);
    return newBufferedWriter(path, options);
  }

  public static byte[] readAllBytes(Path path) throws java.io.IOException {
    use(path);
    return Streams.anyBytes(Integer.MAX_VALUE);
  }

  public static String readString(Path path) throws java.io.IOException { return read(path, true); }

  public static String readString(Path path, Charset charset) throws java.io.IOException {
    return read(path, isUtf8(charset));
  }

  /** Only in this charset does the size of a huge text overflow. */
  private static boolean isUtf8(Charset charset) {
    Fail.ifNull(charset);
    return charset.name().equals("UTF-8");
  }

  private static String read(Path path, boolean isUtf8) throws java.io.IOException {
    use(path);
    if (isUtf8) Text.mayOverflowCharacters(Any.size());
    return Any.text();
  }

  public static List<String> readAllLines(Path path) throws java.io.IOException {
    use(path);
    List<String> lines = new ArrayList<>();
    while (Model.anyBoolean()) lines.add(Any.text());
    return lines;
  }

  public static Stream<String> lines(Path path) throws java.io.IOException {
    BufferedReader reader = newBufferedReader(path);
    return model.java.util.stream.OutsideStream.of(() -> Streams.nextLine(reader), true);
  }

  //# for $Result $name: List<String> readAllLines, Stream<String> lines
  public static $Result $name(Path path, Charset charset) throws java.io.IOException {
    Fail.ifNull(charset);
    return $name(path);
  }
  //# end

  public static Path write(Path path, byte[] bytes, OpenOption[] options) throws java.io.IOException {
    Fail.ifNull(bytes);
    newOutputStream(path, options);
    return path;
  }

  public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption[] options)
      throws java.io.IOException {
    Fail.ifNull(lines);
    newOutputStream(path, options);
    for (CharSequence line : lines) {
      if (line != null) Fail.ifNull(line.toString());
      Fail.maybeIo();
    }
    Fail.maybeIo();
    return path;
  }

  public static Path write(Path path, Iterable<CharSequence> lines, Charset charset, OpenOption[] options)
      throws java.io.IOException {
    requireEncoder(charset);
    return write(path, lines, options);
  }

  public static Path writeString(Path path, CharSequence text, OpenOption[] options) throws java.io.IOException {
    return writeText(path, text, true, options);
  }

  public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption[] options)
      throws java.io.IOException {
    requireEncoder(charset);
    return writeText(path, text, isUtf8(charset), options);
  }

  private static void requireEncoder(Charset charset) {
    Fail.ifNull(charset);
    if (!charset.canEncode()) Model.open("a file is written in a charset that only decodes");
  }

  private static Path writeText(Path path, CharSequence content, boolean isUtf8, OpenOption[] options)
      throws java.io.IOException {
    LocalPath.of(path);
    Fail.ifNull(content);
    String text = content.toString();
    Fail.ifNull(text);
    if (isUtf8) Text.mayOverflowUtf8(text.length());
    Fail.maybeIo();
    newOutputStream(path, options);
    return path;
  }

  public static Stream<Path> list(Path folder) throws java.io.IOException {
    use(folder);
    return Walks.stream(LocalPath.of(folder), false, null);
  }

  public static Stream<Path> walk(Path start, FileVisitOption[] options) throws java.io.IOException {
    return walk(start, Integer.MAX_VALUE, options);
  }

  public static Stream<Path> walk(Path start, int depth, FileVisitOption[] options) throws java.io.IOException {
    Walks.check(start, depth, options);
    Fail.maybeIo();
    return Walks.stream(LocalPath.of(start), true, null);
  }

  public static Stream<Path> find(
      Path start, int depth, BiPredicate<Path, BasicFileAttributes> test, FileVisitOption[] options)
      throws java.io.IOException {
    if (test == null) Model.open("a search has no test");
    Walks.check(start, depth, options);
    Fail.maybeIo();
    return Walks.stream(LocalPath.of(start), true, test);
  }

  public static Path walkFileTree(Path start, FileVisitor visitor) throws java.io.IOException {
    Walks.visit(LocalPath.of(start), visitor, false);
    return start;
  }

  public static Path walkFileTree(Path start, Set<FileVisitOption> options, int depth, FileVisitor visitor)
      throws java.io.IOException {
    for (FileVisitOption option : options) Fail.ifNull(option);
    if (depth < 0) throw Fail.argument();
    Walks.visit(LocalPath.of(start), visitor, depth == 0);
    return start;
  }

  public static DirectoryStream newDirectoryStream(Path folder) throws java.io.IOException {
    use(folder);
    return new Listing(LocalPath.of(folder), null);
  }

  public static DirectoryStream newDirectoryStream(Path folder, DirectoryStream.Filter filter)
      throws java.io.IOException {
    Fail.ifNull(filter);
    use(folder);
    return new Listing(LocalPath.of(folder), filter);
  }

  public static DirectoryStream newDirectoryStream(Path folder, String glob) throws java.io.IOException {
    String plain = "[A-Za-z0-9_.*? -]";
    if (!glob.matches("(" + plain + "|\\{(" + plain + "|,)*\\})*")) Model.open("this glob is not known to be valid");
    return newDirectoryStream(folder);
  }
}
