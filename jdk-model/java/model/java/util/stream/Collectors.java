package model.java.util.stream;

import java.util.function.*;
import model.java.util.*;
import model.java.util.concurrent.ConcurrentHashMap;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class Collectors {
  private Collectors() {}

  public static Collector toList() { return into(() -> new ArrayList(), true); }
  public static Collector toSet() { return into(() -> new HashSet(), true); }
  public static Collector joining() { return joining("", "", "", false); }
  public static Collector joining(CharSequence between) { return joining(between, "", "", true); }
  public static Collector groupingBy(Function key) { return groupingBy(key, toList()); }

  public static Collector toUnmodifiableList() {
    return collectingAndThen(toList(), all -> List.copyOf((List) all));
  }

  public static Collector toUnmodifiableSet() {
    return collectingAndThen(toSet(), all -> Set.copyOf((Set) all));
  }

  public static Collector toCollection(Supplier maker) { return into(maker, false); }

  private static Collector into(Supplier maker, boolean isOwnMaker) {
    return new Reduction() {
      boolean mergesQuietly() { return isOwnMaker; }
      Object start() { return maker.get(); }
      boolean isFinished() { return true; }

      Object add(Object all, Object element) {
        ((Collection) all).add(element);
        return all;
      }
    };
  }

  public static Collector joining(CharSequence between, CharSequence head, CharSequence tail) {
    return joining(between, head, tail, true);
  }

  private static Collector joining(
      CharSequence between, CharSequence head, CharSequence tail, boolean usesToString) {
    return new Reduction() {
      boolean mergesQuietly() { return true; }
      Object start() { return new StringJoiner(between, head, tail); }
      Object finish(Object joiner) { return joiner.toString(); }

      Object add(Object joiner, Object element) {
        CharSequence text = (CharSequence) element;
        if (!usesToString && text != null && !Values.isText(text)) Fail.inherited();
        return ((StringJoiner) joiner).add(text);
      }
    };
  }

  //# for $T $type $Box: Int int Integer, Long long Long
  public static Collector summing$T(To$TFunction mapper) {
    return new Reduction() {
      boolean mergesQuietly() { return true; }
      Object start() { return ($type) 0; }
      boolean isFinished() { return true; }
      Object add(Object sum, Object element) { return ($Box) sum + mapper.applyAs$T(element); }
    };
  }

  public static Collector averaging$T(To$TFunction mapper) {
    return new Reduction() {
      boolean mergesQuietly() { return true; }
      Object start() { return new LongSummaryStatistics(); }
      Object finish(Object summary) { return ((LongSummaryStatistics) summary).getAverage(); }

      Object add(Object summary, Object element) {
        ((LongSummaryStatistics) summary).accept(mapper.applyAs$T(element));
        return summary;
      }
    };
  }
  //# end

  public static Collector mapping(Function mapper, Collector collector) {
    Reduction next = Reduction.of(collector);
    return new Reduction() {
      boolean mergesQuietly() { return next.mergesQuietly(); }
      Object start() { return next.start(); }
      Object add(Object state, Object element) { return next.add(state, mapper.apply(element)); }
      Object finish(Object state) { return next.finish(state); }
      boolean isFinished() { return next.isFinished(); }
    };
  }

  public static Collector filtering(Predicate test, Collector collector) {
    Reduction next = Reduction.of(collector);
    return new Reduction() {
      boolean mergesQuietly() { return next.mergesQuietly(); }
      Object start() { return next.start(); }
      Object add(Object state, Object element) { return test.test(element) ? next.add(state, element) : state; }
      Object finish(Object state) { return next.finish(state); }
      boolean isFinished() { return next.isFinished(); }
    };
  }

  public static Collector flatMapping(Function mapper, Collector collector) {
    Reduction next = Reduction.of(collector);
    return new Reduction() {
      Object start() { return next.start(); }
      Object finish(Object state) { return next.finish(state); }
      boolean isFinished() { return next.isFinished(); }

      Object add(Object state, Object element) {
        Stream inner = (Stream) mapper.apply(element);
        if (inner == null) return state;
        if (!(inner instanceof Pipeline)) Model.open("a stream of the program");
        ((Pipeline) inner).use(inner);
        return ((Pipeline) inner).addAll(next, state);
      }
    };
  }

  public static Collector teeing(Collector first, Collector second, BiFunction merger) {
    Reduction left = Reduction.of(first);
    Reduction right = Reduction.of(second);
    Fail.ifNull(merger);
    return new Reduction() {
      Object start() { return new Pair(left.start(), right.start()); }

      Object add(Object state, Object element) {
        Pair both = (Pair) state;
        both.left = left.add(both.left, element);
        both.right = right.add(both.right, element);
        return both;
      }

      Object finish(Object state) {
        return merger.apply(left.finish(((Pair) state).left), right.finish(((Pair) state).right));
      }
    };
  }

  private static final class Pair {
    Object left;
    Object right;

    Pair(Object left, Object right) {
      this.left = left;
      this.right = right;
    }
  }

  public static Collector counting() {
    return new Reduction() {
      boolean mergesQuietly() { return true; }
      Object start() { return 0L; }
      boolean isFinished() { return true; }

      Object add(Object count, Object element) {
        if ((Long) count == Long.MAX_VALUE) Model.halt();
        return (Long) count + 1;
      }
    };
  }

  //# for $T: Int, Long, Double
  public static Collector summarizing$T(To$TFunction mapper) {
    return new Reduction() {
      boolean mergesQuietly() { return true; }
      Object start() { return new $TSummaryStatistics(); }
      boolean isFinished() { return true; }

      Object add(Object summary, Object element) {
        (($TSummaryStatistics) summary).accept(mapper.applyAs$T(element));
        return summary;
      }
    };
  }
  //# end

  //# for $name: summingDouble, averagingDouble
  public static Collector $name(ToDoubleFunction mapper) {
    ToDoubleFunction asked = element -> {
      double value = mapper.applyAsDouble(element);
      // Older JDKs ask twice.
      if (Model.jdkAtMost(10) && Model.anyBoolean()) mapper.applyAsDouble(element);
      return value;
    };
    return collectingAndThen(summarizingDouble(asked), summary -> {
      DoubleSummaryStatistics all = (DoubleSummaryStatistics) summary;
      return all.getCount() == 0 ? 0 : Model.anyDouble();
    });
  }
  //# end

  //# for $name: minBy, maxBy
  public static Collector $name(Comparator order) {
    return reducing(BinaryOperator.$name((java.util.Comparator) order));
  }
  //# end

  public static Collector reducing(Object identity, BinaryOperator operator) {
    return reducing(identity, element -> element, operator);
  }

  public static Collector reducing(Object identity, Function mapper, BinaryOperator operator) {
    return new Reduction() {
      Object start() { return new Held(identity); }
      Object finish(Object state) { return ((Held) state).value; }

      Object add(Object state, Object element) {
        return new Held(operator.apply(((Held) state).value, mapper.apply(element)));
      }
    };
  }

  public static Collector reducing(BinaryOperator operator) {
    return new Reduction() {
      Object start() { return this; }
      Object finish(Object state) { return Optional.ofNullable(state instanceof Held ? ((Held) state).value : null); }

      Object add(Object state, Object element) {
        return new Held(state instanceof Held ? operator.apply(((Held) state).value, element) : element);
      }
    };
  }

  /** A state that may hold null. */
  private static final class Held {
    final Object value;

    Held(Object value) { this.value = value; }
  }

  public static Collector collectingAndThen(Collector collector, Function finisher) {
    Reduction first = Reduction.of(collector);
    Fail.ifNull(finisher);
    return new Reduction() {
      boolean mergesQuietly() { return first.mergesQuietly(); }
      Object start() { return first.start(); }
      Object add(Object state, Object element) { return first.add(state, element); }
      Object finish(Object state) { return finisher.apply(first.finish(state)); }
    };
  }

  public static Collector toMap(Function key, Function value) { return toUniqueMap(key, value, () -> new HashMap()); }

  private static Collector toUniqueMap(Function key, Function value, Supplier maker) {
    return new Reduction() {
      Object start() { return maker.get(); }
      boolean isFinished() { return true; }

      Object add(Object map, Object element) {
        Object name = key.apply(element);
        Object added = value.apply(element);
        Fail.ifNull(added);
        ((Map) map).merge(name, added, (present, same) -> {
          // The message describes the value that is there, and since JDK 9 the key and the new value.
          boolean describesAll = !Values.printsQuietly(name) || !Values.printsQuietly(added);
          if (describesAll) describesAll = Model.jdkAtLeast(9);
          if (describesAll) describe(name);
          describe(present);
          if (describesAll) describe(added);
          throw Fail.state();
        });
        return map;
      }
    };
  }

  private static void describe(Object part) {
    if (part instanceof java.util.Formattable) Fail.inherited();
    if (!Values.printsQuietly(part)) part.toString();
  }

  public static Collector toUnmodifiableMap(Function key, Function value) {
    if (key == null || value == null) throw Fail.nullPointer();
    return collectingAndThen(toMap(key, value), map -> Map.copyOf((Map) map));
  }

  public static Collector toUnmodifiableMap(Function key, Function value, BinaryOperator merger) {
    if (key == null || value == null || merger == null) throw Fail.nullPointer();
    return collectingAndThen(toMap(key, value, merger), map -> Map.copyOf((Map) map));
  }

  public static Collector toConcurrentMap(Function key, Function value) {
    return toUniqueMap(key, value, () -> new ConcurrentHashMap());
  }

  public static Collector toConcurrentMap(Function key, Function value, BinaryOperator merger) {
    return toMap(key, value, merger, () -> new ConcurrentHashMap());
  }

  public static Collector toConcurrentMap(Function key, Function value, BinaryOperator merger, Supplier maker) {
    return toMap(key, value, merger, maker);
  }

  public static Collector groupingByConcurrent(Function key) { return groupingByConcurrent(key, toList()); }

  public static Collector groupingByConcurrent(Function key, Collector collector) {
    return groupingBy(key, () -> new ConcurrentHashMap(), collector);
  }

  public static Collector groupingByConcurrent(Function key, Supplier maker, Collector collector) {
    return groupingBy(key, maker, collector);
  }

  public static Collector toMap(Function key, Function value, BinaryOperator merger) {
    return toMap(key, value, merger, () -> new HashMap());
  }

  public static Collector toMap(Function key, Function value, BinaryOperator merger, Supplier maker) {
    return new Reduction() {
      Object start() { return maker.get(); }
      boolean isFinished() { return true; }

      Object add(Object map, Object element) {
        ((java.util.Map) map).merge(key.apply(element), value.apply(element), merger);
        return map;
      }
    };
  }

  public static Collector groupingBy(Function key, Collector collector) {
    return grouping(key, () -> new HashMap(), true, collector);
  }

  public static Collector groupingBy(Function key, Supplier maker, Collector collector) {
    return grouping(key, maker, false, collector);
  }

  private static Collector grouping(Function key, Supplier maker, boolean isOwnMaker, Collector collector) {
    Reduction group = Reduction.of(collector);
    return new Reduction() {
      boolean mergesQuietly() { return isOwnMaker && group.mergesQuietly(); }
      Object start() { return Groups.checked(maker.get()); }
      boolean isFinished() { return group.isFinished(); }

      Object add(Object map, Object element) {
        Object name = key.apply(element);
        Fail.ifNull(name);
        Groups.add(map, name, () -> group.start(), state -> group.add(state, element));
        return map;
      }

      Object finish(Object map) {
        if (!group.isFinished()) Groups.finish(map, state -> group.finish(state));
        return map;
      }
    };
  }

  public static Collector partitioningBy(Predicate test) { return partitioningBy(test, toList()); }

  public static Collector partitioningBy(Predicate test, Collector collector) {
    Reduction part = Reduction.of(collector);
    return new Reduction() {
      boolean mergesQuietly() { return part.mergesQuietly(); }
      Object start() {
        Object ifTrue = part.start();
        return new Object[] {part.start(), ifTrue};
      }

      Object add(Object state, Object element) {
        Object[] parts = (Object[]) state;
        if (test.test(element)) parts[1] = part.add(parts[1], element);
        else parts[0] = part.add(parts[0], element);
        return parts;
      }

      Object finish(Object state) {
        Object ifTrue = part.finish(((Object[]) state)[1]);
        return new Partition(part.finish(((Object[]) state)[0]), ifTrue);
      }
    };
  }
}
