//# for $T $type $Box: Int int Integer, Long long Long, Double double Double
package model.java.util;

import java.util.function.*;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class Optional$T {
  private final boolean present;
  private final $type value;

  private Optional$T(boolean present, $type value) {
    this.present = present;
    this.value = value;
  }

  public static Optional$T empty() { return new Optional$T(false, 0); }
  public static Optional$T of($type value) { return new Optional$T(true, value); }

  public boolean isPresent() { return present; }
  public boolean isEmpty() { return !present; }
  public $type orElse($type fallback) { return present ? value : fallback; }
  public $type orElseGet($TSupplier fallback) { return present ? value : fallback.getAs$T(); }
  public $type orElseThrow() { return getAs$T(); }
  public int hashCode() { return $Box.hashCode(value); }

  public $type getAs$T() {
    if (!present) throw Fail.noElement();
    return value;
  }

  public $type orElseThrow(Supplier<Throwable> failure) throws Throwable {
    if (!present) throw failure.get();
    return value;
  }

  public void ifPresent($TConsumer action) {
    if (present) action.accept(value);
  }

  public void ifPresentOrElse($TConsumer action, Runnable otherwise) {
    if (present) action.accept(value);
    else otherwise.run();
  }

  public model.java.util.stream.$TStream stream() {
    return Arrays.stream(present ? new $type[] {value} : new $type[0]);
  }

  public boolean equals(Object other) {
    return other instanceof Optional$T
        && present == ((Optional$T) other).present
        && $Box.compare(value, ((Optional$T) other).value) == 0;
  }

  public String toString() {
    if (!present) return "Optional$T.empty";
    return Model.concat(Model.concat("Optional$T[", String.valueOf(value)), "]");
  }
}
