package model.java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import model.jprecheck.Fail;

public interface Comparator {
  int compare(Object left, Object right);

  static Comparator naturalOrder() { return new NaturalOrder(false); }
  static Comparator reverseOrder() { return new NaturalOrder(true); }
  static Comparator nullsFirst(Comparator rest) { return new NullsOrder(-1, rest); }
  static Comparator nullsLast(Comparator rest) { return new NullsOrder(1, rest); }

  default Comparator reversed() { return new ReversedOrder(this); }

  static Comparator comparing(Function<Object, Object> key) {
    Fail.ifNull(key);
    return new SerialOrder() {
      public int compare(Object left, Object right) {
        return ((Comparable<Object>) key.apply(left)).compareTo(key.apply(right));
      }

      int compare(Object left, Object right, SortProbe probe, int path) {
        return probe.compareKeys(null, (Comparable<Object>) key.apply(left), key.apply(right), path);
      }
    };
  }

  static Comparator comparing(Function<Object, Object> key, Comparator order) {
    Fail.ifNull(key);
    Fail.ifNull(order);
    return new SerialOrder() {
      public int compare(Object left, Object right) {
        return order.compare(key.apply(left), key.apply(right));
      }

      int compare(Object left, Object right, SortProbe probe, int path) {
        return SortProbe.probed(order).compare(key.apply(left), key.apply(right), probe, path);
      }
    };
  }

  default Comparator thenComparing(Comparator next) {
    Fail.ifNull(next);
    return new SerialOrder() {
      public int compare(Object left, Object right) {
        int first = Comparator.this.compare(left, right);
        return first != 0 ? first : next.compare(left, right);
      }

      int compare(Object left, Object right, SortProbe probe, int path) {
        int first = SortProbe.probed(Comparator.this).compare(left, right, probe, SortProbe.below(path, 0));
        return first != 0 ? first : SortProbe.probed(next).compare(left, right, probe, probe.further(path));
      }
    };
  }

  default Comparator thenComparing(Function<Object, Object> key) {
    return thenComparing(comparing(key));
  }

  default Comparator thenComparing(Function<Object, Object> key, Comparator order) {
    return thenComparing(comparing(key, order));
  }

  //# for $T $Box: Int Integer, Long Long, Double Double
  static Comparator comparing$T(To$TFunction<Object> key) {
    Fail.ifNull(key);
    return new SerialOrder() {
      public int compare(Object left, Object right) {
        return $Box.compare(key.applyAs$T(left), key.applyAs$T(right));
      }

      int compare(Object left, Object right, SortProbe probe, int path) {
        return probe.compareKeys(null, key.applyAs$T(left), key.applyAs$T(right), path);
      }
    };
  }

  default Comparator thenComparing$T(To$TFunction<Object> key) {
    return thenComparing(comparing$T(key));
  }
  //# end
}
