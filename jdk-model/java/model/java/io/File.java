package model.java.io;

import java.io.FileFilter;
import java.io.FilenameFilter;
import model.java.net.URI;
import model.java.net.Uris;
import model.java.nio.file.LocalPath;
import model.java.nio.file.Names;
import model.java.nio.file.Path;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** Any answer may come from the file system. What is open about the name is drawn once. */
public class File {
  public static final char separatorChar;
  public static final char pathSeparatorChar;
  public static final String separator;
  public static final String pathSeparator;

  static {
    boolean isWindows = Model.anyBoolean();
    separatorChar = isWindows ? '\\' : '/';
    pathSeparatorChar = isWindows ? ';' : ':';
    separator = isWindows ? "\\" : "/";
    pathSeparator = isWindows ? ";" : ":";
  }

  /** The text that was given for the file, or for its part after the folder. Null if there was none. */
  private String given;

  private File folder;

  /** Null unless it was made of a path. */
  private LocalPath origin;

  private final String someName = Any.text();
  private final String somePath = Any.text();
  private final boolean mayHaveParent = Model.anyBoolean();

  private File() {}

  File(LocalPath origin) { this.origin = origin; }

  public File(String path) {
    Fail.ifSubclass(this, File.class);
    Fail.ifNull(path);
    given = path;
  }

  public File(String parent, String child) { this(parent == null ? null : new File(parent), child); }

  public File(File parent, String child) {
    this(child);
    folder = parent;
  }

  public File(URI uri) {
    Fail.ifSubclass(this, File.class);
    Uris.requireFile(uri);
  }

  private boolean isKnown() { return given != null && Model.isConstant(given) && Names.isPortable(given); }

  /** Whether the text that was given surely ends in a name. */
  private boolean hasKnownName() { return isKnown() && Names.count(given) > 0; }

  public String getName() { return hasKnownName() ? Names.last(given) : someName; }
  public String getPath() { return folder == null && isKnown() && Names.isOneName(given) ? given : somePath; }
  public String toString() { return getPath(); }
  public String getParent() { return hasParent() ? Any.nonEmptyString() : null; }
  public File getParentFile() { return hasParent() ? new File() : null; }
  public String getAbsolutePath() { return Any.nonEmptyString(); }
  public File getAbsoluteFile() { return hasKnownName() ? new File(new File(), getName()) : new File(); }

  private boolean hasParent() {
    if (!hasKnownName()) return mayHaveParent;
    return folder != null || Names.count(given) > 1 || given.startsWith("/");
  }

  public String getCanonicalPath() throws java.io.IOException {
    Fail.maybeIo();
    return getAbsolutePath();
  }

  public File getCanonicalFile() throws java.io.IOException {
    Fail.maybeIo();
    return new File();
  }

  public URI toURI() { return Uris.ofFile(); }

  /** A file may have a name that no path can have. */
  public Path toPath() {
    if (origin != null) return origin.parsedAgain();
    if (given != null && folder == null) {
      // A file drops some separators that a path does not.
      return isKnown() || given.isEmpty() ? LocalPath.parse(given) : LocalPath.ofFile(given);
    }
    boolean isValid = given != null && folder.isValid() && Names.isOneName(given);
    if (!isValid && Model.anyBoolean()) throw Names.invalid();
    return isValid ? LocalPath.endingIn(given, false).spelledIf(true) : LocalPath.anyOrEmpty();
  }

  private boolean isValid() {
    if (origin != null) return origin.isSpelled;
    return folder == null && given != null && Names.isPortable(given);
  }

  //# for $name:
  //#   exists, isFile, isDirectory, isAbsolute, isHidden, canRead, canWrite, canExecute, delete, mkdir, mkdirs
  //#   setReadOnly
  public boolean $name() { return Model.anyBoolean(); }
  //# end

  //# for $name: setReadable, setWritable, setExecutable
  public boolean $name(boolean allows) { return Model.anyBoolean(); }
  public boolean $name(boolean allows, boolean isForOwner) { return Model.anyBoolean(); }
  //# end

  //# for $name: length, getFreeSpace, getTotalSpace, getUsableSpace
  public long $name() { return Model.anyLong() >>> 1; }
  //# end

  public long lastModified() { return Model.anyLong(); }
  public void deleteOnExit() {}
  public int hashCode() { return Model.anyInt(); }
  public boolean equals(Object other) { return other == this || other instanceof File && Model.anyBoolean(); }

  public int compareTo(File other) {
    Fail.ifSubclass(other, File.class);
    return Model.anyInt();
  }

  public boolean renameTo(File target) {
    Fail.ifSubclass(target, File.class);
    return Model.anyBoolean();
  }

  public boolean setLastModified(long time) {
    if (time < 0) throw Fail.argument();
    return Model.anyBoolean();
  }

  public boolean createNewFile() throws java.io.IOException {
    Fail.maybeIo();
    return Model.anyBoolean();
  }

  public static File createTempFile(String prefix, String suffix) throws java.io.IOException {
    return createTempFile(prefix, suffix, null);
  }

  public static File createTempFile(String prefix, String suffix, File folder) throws java.io.IOException {
    if (prefix.length() < 3) throw Fail.argument();
    // A name that is too long is cut without regard for these cases.
    boolean isPlain = prefix.length() < 100 && Names.isOneName(prefix) && (suffix == null || suffix.length() < 100);
    if (!isPlain && Model.anyBoolean()) throw Model.anyBoolean() ? Fail.stringIndex() : Fail.argument();
    Fail.maybeIo();
    return isPlain && (folder == null || folder.isValid()) && (suffix == null || Names.isOneName(suffix))
        ? new File(LocalPath.endingIn(Any.nonEmptyString(), false).spelledIf(true)) : new File();
  }

  public String[] list() {
    if (Model.anyBoolean()) return null;
    String[] names = new String[Any.size()];
    for (int i = 0; i < names.length; i++) names[i] = Any.nonEmptyString();
    return names;
  }

  public File[] listFiles() {
    if (Model.anyBoolean()) return null;
    File[] files = new File[Any.size()];
    for (int i = 0; i < files.length; i++) files[i] = new File();
    return files;
  }

  //# for $Element $name $Filter $asks:
  //#   String list FilenameFilter asksByName, File listFiles FilenameFilter asksByName, File listFiles FileFilter asks
  public $Element[] $name($Filter filter) {
    $Element[] all = $name();
    if (all == null || filter == null) return all;
    int accepted = 0;
    for (int i = 0; i < all.length; i++) {
      if ($asks(filter, all[i])) accepted++;
    }
    Model.restrict(accepted >= 0 && accepted <= all.length);
    $Element[] kept = new $Element[accepted];
    for (int i = 0; i < kept.length; i++) kept[i] = ($Element) Values.at(all, Any.between(0, all.length - 1));
    return kept;
  }

  //# end
  private boolean asks(FileFilter filter, File entry) { return filter.accept((java.io.File) (Object) entry); }

  private boolean asksByName(FilenameFilter filter, Object entry) {
    return filter.accept((java.io.File) (Object) this, entry instanceof String ? (String) entry : Any.text());
  }

  public static void open(Object name) throws java.io.IOException {
    Fail.ifNull(name);
    if (Model.anyBoolean()) throw (java.io.IOException) Fail.vague(new FileNotFoundException());
  }
}
