package model.java.nio.file;

import java.util.Iterator;
import model.java.io.File;
import model.java.net.URI;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** A path of the default file system. Its shape is drawn once, so that repeated questions agree. */
@SharedIdentity
public final class LocalPath implements Path {
  /** The number of names. Only a root has none, and the empty path has one. */
  int names;

  /** The names and the root together. One number, so that a test of it is remembered. */
  private final int steps;

  boolean hasRoot;
  boolean isEmpty;

  /** Whether it may have a name {@code ..}, or on Windows a root other than that of its folder. */
  boolean isOdd;

  /** Whether it was made of texts alone. The file system may give names that no text of the locale spells. */
  public boolean isSpelled;

  /** The last name. */
  String name;

  /** The folder whose walk or listing has found this path, or null. */
  LocalPath start;

  /** Tells this very object from all others, which {@code ==} does not where identity may be shared. */
  private final int[] token = {};

  private LocalPath(int names, boolean hasRoot, boolean isOdd, String name) {
    this.names = names;
    steps = hasRoot ? more(names, 1) : names;
    this.hasRoot = hasRoot;
    this.isOdd = isOdd;
    this.name = name;
  }

  public static LocalPath parse(String text) { return shapeOf(text).spelledIf(true); }

  private static LocalPath shapeOf(String text) {
    if (text.isEmpty()) return empty();
    if (!Names.check(text)) return any();
    if (!Model.isConstant(text)) return Names.isOneName(text) ? new LocalPath(1, false, true, text) : any();
    return new LocalPath(Names.count(text), text.startsWith("/"), text.contains(".."), Names.last(text));
  }

  private static LocalPath empty() {
    LocalPath path = new LocalPath(1, false, false, "");
    path.isEmpty = true;
    return path;
  }

  /** Any path but the empty one. */
  public static LocalPath any() { return new LocalPath(Any.size(), Model.anyBoolean(), true, Any.text()); }

  /** On Windows, the name may complete the root instead: that of a server. */
  public static LocalPath endingIn(String name, boolean mayBeRoot) {
    return new LocalPath(Any.between(mayBeRoot ? 0 : 1, Integer.MAX_VALUE), Model.anyBoolean(), true, name);
  }

  /** The path of a file whose text is not known to be portable. */
  public static LocalPath ofFile(String text) {
    Names.check(text);
    return any().spelledIf(true);
  }

  public LocalPath spelledIf(boolean holds) {
    isSpelled = holds;
    return this;
  }

  /** The same path, where the JDK may make another object. */
  private LocalPath alike() { return (LocalPath) Model.shallowCopy(this); }

  /** The path of its own text. */
  public LocalPath parsedAgain() {
    if (!isSpelled && Model.anyBoolean()) throw Names.invalid();
    return alike();
  }

  public static LocalPath anyOrEmpty() { return Model.anyBoolean() ? empty() : any(); }

  static LocalPath of(Path path) {
    Fail.ifNull(path);
    if (!(path instanceof LocalPath)) Model.open("a path may belong to another file system");
    return (LocalPath) path;
  }

  /** A file or folder at any depth inside this one. */
  LocalPath inside() {
    return new LocalPath(Any.between(isEmpty ? 1 : more(names, 1), Integer.MAX_VALUE), hasRoot, isOdd,
        Any.nonEmptyString());
  }

  /** What a walk from here finds. Both kinds are made in one place, so that a test of one is remembered. */
  LocalPath found(boolean isItself) {
    LocalPath model = isItself ? this : inside();
    LocalPath entry = new LocalPath(model.names, model.hasRoot, model.isOdd, model.name);
    entry.isEmpty = model.isEmpty;
    entry.start = this;
    return entry;
  }

  /** Each name takes a character, so the sum cannot overflow. */
  private static int more(int names, int added) {
    int sum = names + added;
    Model.restrict(sum >= added);
    return sum;
  }

  public Path getFileName() {
    return names == 0 ? null : isEmpty ? alike() : new LocalPath(1, false, isOdd, name).spelledIf(isSpelled);
  }

  public Path getRoot() { return hasRoot ? new LocalPath(0, true, isOdd, "") : null; }
  public int getNameCount() { return names; }
  public FileSystem getFileSystem() { return new LocalFileSystem(); }

  /** On Windows, a root without a drive is not absolute. */
  public boolean isAbsolute() { return hasRoot && Model.anyBoolean(); }

  public Path getParent() {
    if (steps < 2) return null;
    Model.restrict(names > 0);
    return new LocalPath(names - 1, hasRoot, isOdd, Any.text()).spelledIf(isSpelled);
  }

  public Path getName(int index) {
    if (index < 0 || index >= names) throw Fail.argument();
    return subpath(index, index + 1);
  }

  public Path subpath(int from, int to) {
    if (from < 0 || from >= to || to > names) throw Fail.argument();
    return isEmpty ? alike() : new LocalPath(to - from, false, isOdd, to == names ? name : Any.text());
  }

  public Iterator<Path> iterator() {
    return new Iterator<Path>() {
      private int next;

      public boolean hasNext() { return next < names; }

      public Path next() {
        if (next >= names) throw Fail.noElement();
        Model.restrict(next >= 0);
        return getName(next++);
      }
    };
  }

  public Path resolve(Path other) {
    LocalPath child = of(other);
    if (child.isEmpty) return alike();
    if (isEmpty) return child.alike();
    // Windows joins a drive to a root, or the names of two paths on one drive.
    if (child.hasRoot) return new LocalPath(Any.between(child.names, Integer.MAX_VALUE), true, true, Any.text());
    Model.restrict(child.names > 0);
    return new LocalPath(more(names, child.names), hasRoot, isOdd | child.isOdd, child.name)
        .spelledIf(isSpelled & child.isSpelled);
  }

  public Path relativize(Path other) {
    LocalPath target = of(other);
    // A path has no way out of a parent that it does not name, nor to another drive.
    boolean isReachable = !isOdd && !target.isOdd && hasRoot == target.hasRoot
        || target.start != null && target.start.token == token || target.token == token;
    if (!isReachable && Model.anyBoolean()) throw Fail.argument();
    if (Model.anyBoolean()) return empty();
    return new LocalPath(Any.between(isReachable ? 1 : 0, Integer.MAX_VALUE), !isReachable & Model.anyBoolean(), true,
        Any.text());
  }

  public Path normalize() {
    if (isEmpty || names == 0) return alike();
    // A last name of dots is the only one that can vanish.
    if (Model.isConstant(name) && !name.equals(".") && !name.equals("..")) {
      return new LocalPath(Any.between(1, names), hasRoot, isOdd, name);
    }
    if (!hasRoot && Model.anyBoolean()) return empty();
    return new LocalPath(Any.between(hasRoot ? 0 : 1, names), hasRoot, isOdd, Any.text());
  }

  public Path toAbsolutePath() {
    // Windows drops the dots on the way.
    boolean keepsName = !isEmpty && names > 0 && Model.isConstant(name) && !name.endsWith(".");
    if (keepsName) return new LocalPath(Any.between(1, Integer.MAX_VALUE), true, true, name);
    return new LocalPath(Any.size(), true, true, Any.text());
  }

  public Path toRealPath(LinkOption[] options) throws java.io.IOException {
    Options.links(options);
    Fail.maybeIo();
    return new LocalPath(Any.size(), true, true, Any.text());
  }

  //# for $name: startsWith, endsWith
  public boolean $name(Path other) {
    Fail.ifNull(other);
    return Model.anyBoolean();
  }
  //# end

  public int compareTo(Path other) {
    of(other);
    return Model.anyInt();
  }

  public boolean equals(Object other) { return other instanceof LocalPath && Model.anyBoolean(); }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return names == 1 && !hasRoot ? name : Any.nonEmptyString(); }
  public URI toUri() { return model.java.net.Uris.ofPath(); }
  public File toFile() { return model.java.io.Streams.fileAt(this); }
}
