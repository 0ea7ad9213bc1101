package model.java.nio.file.attribute;

import java.time.Instant;
import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public final class FileTime {
  private final long millis;

  /** Whether there is nothing more to it than these milliseconds. */
  private final boolean isExact;

  FileTime(long millis, boolean isExact) {
    this.millis = millis;
    this.isExact = isExact;
  }

  public static FileTime fromMillis(long millis) { return new FileTime(millis, true); }

  public static FileTime from(Instant instant) {
    Fail.ifNull(instant);
    return new FileTime(Model.anyLong(), false);
  }

  public long toMillis() { return millis; }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Any.nonEmptyString(); }
  public boolean equals(Object other) { return other instanceof FileTime && compareTo((FileTime) other) == 0; }

  public int compareTo(FileTime other) {
    return other.isExact && isExact ? Long.compare(millis, other.millis) : Model.anyInt();
  }

  public Instant toInstant() {
    if (isExact) return Instant.ofEpochMilli(millis);
    long seconds = Model.anyLong();
    Model.restrict(seconds >= -31557014167219200L && seconds <= 31556889864403199L);
    return Instant.ofEpochSecond(seconds, Any.between(0, 999_999_999));
  }
}
