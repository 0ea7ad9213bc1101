package model.java.util;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;
import model.jprecheck.Values;

@SharedIdentity
public final class Optional {
  private final Object value;

  private Optional(Object value) { this.value = value; }

  public static Optional empty() { return new Optional(null); }
  public static Optional ofNullable(Object value) { return new Optional(value); }

  public static Optional of(Object value) {
    Fail.ifNull(value);
    return new Optional(value);
  }

  public boolean isPresent() { return value != null; }
  public boolean isEmpty() { return value == null; }
  public Object orElse(Object fallback) { return value != null ? value : fallback; }
  public Object orElseGet(Supplier<Object> fallback) { return value != null ? value : fallback.get(); }
  public Object orElseThrow() { return get(); }
  public Stream stream() { return Stream.ofNullable(value); }
  public int hashCode() { return Objects.hashCode(value); }

  public Object get() {
    if (value == null) throw Fail.noElement();
    return value;
  }

  public Object orElseThrow(Supplier<Throwable> failure) throws Throwable {
    if (value == null) throw failure.get();
    return value;
  }

  public void ifPresent(Consumer<Object> action) {
    if (value != null) action.accept(value);
  }

  public void ifPresentOrElse(Consumer<Object> action, Runnable otherwise) {
    if (value != null) action.accept(value);
    else otherwise.run();
  }

  public Optional filter(Predicate<Object> test) {
    Fail.ifNull(test);
    return value == null || test.test(value) ? this : empty();
  }

  public Optional map(Function<Object, Object> mapper) {
    Fail.ifNull(mapper);
    return value == null ? this : new Optional(mapper.apply(value));
  }

  public Optional flatMap(Function<Object, Optional> mapper) {
    Fail.ifNull(mapper);
    return value == null ? this : new Optional(mapper.apply(value).value);
  }

  public Optional or(Supplier<Optional> fallback) {
    Fail.ifNull(fallback);
    return value != null ? this : new Optional(fallback.get().value);
  }

  public boolean equals(Object other) {
    return other instanceof Optional && Values.same(value, ((Optional) other).value);
  }

  public String toString() {
    if (value == null) return "Optional.empty";
    if (value instanceof java.util.Formattable) Fail.inherited();
    return Model.concat(Model.concat("Optional[", Values.text(value)), "]");
  }
}
