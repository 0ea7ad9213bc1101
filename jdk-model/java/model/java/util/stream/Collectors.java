package model.java.util.stream;

import java.util.function.*;
import model.java.util.*;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class Collectors {
  private Collectors() {}

  public static Collector toList() { return toCollection(() -> new ArrayList()); }
  public static Collector toSet() { return toCollection(() -> new HashSet()); }
  public static Collector joining() { return joining("", "", "", false); }
  public static Collector joining(CharSequence between) { return joining(between, "", "", true); }
  public static Collector counting() { return summingLong(element -> 1); }
  public static Collector groupingBy(Function key) { return groupingBy(key, toList()); }

  public static Collector toUnmodifiableList() {
    return collectingAndThen(toList(), all -> List.copyOf((List) all));
  }

  public static Collector toUnmodifiableSet() {
    return collectingAndThen(toSet(), all -> Set.copyOf((Set) all));
  }

  public static Collector toCollection(Supplier maker) {
    return new Reduction() {
      Object start() { return maker.get(); }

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
      Object start() { return ($type) 0; }
      Object add(Object sum, Object element) { return ($Box) sum + mapper.applyAs$T(element); }
    };
  }

  public static Collector averaging$T(To$TFunction mapper) {
    return new Reduction() {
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
      Object start() { return next.start(); }
      Object add(Object state, Object element) { return next.add(state, mapper.apply(element)); }
      Object finish(Object state) { return next.finish(state); }
    };
  }

  public static Collector collectingAndThen(Collector collector, Function finisher) {
    Reduction first = Reduction.of(collector);
    Fail.ifNull(finisher);
    return new Reduction() {
      Object start() { return first.start(); }
      Object add(Object state, Object element) { return first.add(state, element); }
      Object finish(Object state) { return finisher.apply(first.finish(state)); }
    };
  }

  public static Collector toMap(Function key, Function value) {
    // The message about a duplicate describes the values, and on some JDKs the key.
    Function quietKey = element -> {
      Object name = key.apply(element);
      if (!Values.printsQuietly(name)) Model.open("toMap is only modelled for strings and boxes");
      return name;
    };
    return toMap(quietKey, value, (present, added) -> {
      if (!Values.printsQuietly(present) || !Values.printsQuietly(added)) Fail.inherited();
      throw Fail.state();
    });
  }

  public static Collector toMap(Function key, Function value, BinaryOperator merger) {
    return toMap(key, value, merger, () -> new HashMap());
  }

  public static Collector toMap(Function key, Function value, BinaryOperator merger, Supplier maker) {
    return new Reduction() {
      Object start() { return maker.get(); }

      Object add(Object map, Object element) {
        ((java.util.Map) map).merge(key.apply(element), value.apply(element), merger);
        return map;
      }
    };
  }

  public static Collector groupingBy(Function key, Collector collector) {
    return groupingBy(key, () -> new HashMap(), collector);
  }

  public static Collector groupingBy(Function key, Supplier maker, Collector collector) {
    Reduction group = Reduction.of(collector);
    return new Reduction() {
      Object start() {
        Object map = maker.get();
        if (!(map instanceof Map && AbstractMap.belongsToJdk((Map) map))) Fail.inherited();
        if (!((Map) map).isEmpty()) Model.open("grouping into a map that is not empty");
        return map;
      }

      Object add(Object map, Object element) {
        Object name = key.apply(element);
        Fail.ifNull(name);
        Object[] state = (Object[]) ((java.util.Map) map).computeIfAbsent(name, absent -> begin(group));
        state[0] = group.add(state[0], element);
        return map;
      }

      Object finish(Object map) {
        ((java.util.Map) map).replaceAll((name, state) -> group.finish(((Object[]) state)[0]));
        return map;
      }
    };
  }

  public static Collector partitioningBy(Predicate test) { return partitioningBy(test, toList()); }

  public static Collector partitioningBy(Predicate test, Collector collector) {
    Reduction part = Reduction.of(collector);
    return new Reduction() {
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

  private static Object[] begin(Reduction reduction) { return new Object[] {reduction.start()}; }
}
